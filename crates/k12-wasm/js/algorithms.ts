import { Algorithm as Id } from "./generated/bindings.js";

export interface Algorithm {
  readonly id: Id;
  /** The default length of a digest. */
  readonly length: number;
  /** The options that hashing a whole message takes. */
  readonly options: readonly string[];
  /** Those of them that a hasher takes in its constructor, in `digest` and in `reader`. */
  readonly constructorOptions: readonly string[];
  readonly digestOptions: readonly string[];
  readonly readerOptions: readonly string[];
}

const KT = {
  options: ["length", "customization"],
  constructorOptions: [],
  digestOptions: ["length", "customization"],
  readerOptions: ["customization"],
};

const TURBOSHAKE = {
  options: ["length", "domain"],
  constructorOptions: ["domain"],
  digestOptions: ["length"],
  readerOptions: [],
};

export const ALGORITHMS = {
  kt128: { id: Id.Kt128, length: 32, ...KT },
  kt256: { id: Id.Kt256, length: 64, ...KT },
  m14: { id: Id.M14, length: 64, ...KT },
  turboshake128: { id: Id.TurboShake128, length: 32, ...TURBOSHAKE },
  turboshake256: { id: Id.TurboShake256, length: 64, ...TURBOSHAKE },
} satisfies Record<string, Algorithm>;

export const HOPMAC128: Algorithm = { id: Id.HopMac128, length: 32, ...KT };
export const HOPMAC256: Algorithm = { id: Id.HopMac256, length: 64, ...KT };
