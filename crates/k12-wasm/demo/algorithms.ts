// What the page can compute: all that `k12sum` can without a key.

interface Properties {
  tag: string;
  /** The default length of the output, in bytes. */
  length: number;
  /** Whether that is the only length. */
  isFixed?: true;
  takes?: "customization" | "domain";
}

const TABLE = {
  kt128: { tag: "KT128", length: 32, takes: "customization" },
  kt256: { tag: "KT256", length: 64, takes: "customization" },
  m14: { tag: "M14", length: 64, takes: "customization" },
  turboshake128: { tag: "TurboSHAKE128", length: 32, takes: "domain" },
  turboshake256: { tag: "TurboSHAKE256", length: 64, takes: "domain" },
  sha3_224: { tag: "SHA3-224", length: 28, isFixed: true },
  sha3_256: { tag: "SHA3-256", length: 32, isFixed: true },
  sha3_384: { tag: "SHA3-384", length: 48, isFixed: true },
  sha3_512: { tag: "SHA3-512", length: 64, isFixed: true },
  shake128: { tag: "SHAKE128", length: 32 },
  shake256: { tag: "SHAKE256", length: 64 },
  keccak256: { tag: "Keccak-256", length: 32, isFixed: true },
} satisfies Record<string, Properties>;

export const ALGORITHMS: Record<Algorithm, Properties> = TABLE;

export type Algorithm = keyof typeof TABLE;

/** What the controls say. A field that is empty or hidden is `undefined`. */
export interface Settings {
  algorithm: Algorithm;
  length?: number | undefined;
  customization?: string | undefined;
  domain?: number | undefined;
}

/** All that a digest depends on, but for the input. */
export interface Task extends Settings {
  length: number;
}
