// What the generated bindings of both entry points have in common. The Rust in src/ documents it.

export interface Bindings {
  Window: { create(length: number): Window | undefined };
  Hasher: { create(algorithm: number, domain: number): Hasher };
  hasRoom(): boolean;
  usesSimd(): boolean;
  /** The sorted names of the module's exports. */
  EXPORTS: string;
  __wbg_set_wasm(exports: WebAssembly.Exports): void;
}

type Lengths = [customization: number, output: number];

export interface Window {
  address(): number;
  hash(algorithm: number, domain: number, ...lengths: [message: number, ...Lengths]): void;
  hashMany(
    algorithm: number,
    domain: number,
    start: number,
    end: number,
    ...lengths: Lengths
  ): void;
  [Symbol.dispose](): void;
  free(): void;
}

export interface Hasher {
  update(window: Window, length: number): void;
  count(): number;
  digest(window: Window, customLength: number, outputLength: number): void;
  reader(window: Window, customLength: number): Reader;
  reset(): void;
  copy(): Hasher;
  free(): void;
}

export interface Reader {
  squeeze(window: Window, length: number): void;
  free(): void;
}
