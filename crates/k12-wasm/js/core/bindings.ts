// What the generated bindings of the entry points have in common. The Rust in src/ documents it.

/** The module of an entry point that hashes. */
export interface Bindings extends Module<Window> {
  Hasher: { create(algorithm: number, domain: number): Hasher };
}

/** Any entry point's module. */
export interface Module<Raw> {
  Window: { create(length: number): Raw | undefined };
  hasRoom(): boolean;
  usesSimd(): boolean;
  /** The sorted names of the module's exports. */
  EXPORTS: string;
  __wbg_set_wasm(exports: WebAssembly.Exports): void;
}

type Lengths = [customization: number, output: number];

export interface PlainWindow {
  address(): number;
  [Symbol.dispose](): void;
  free(): void;
}

export interface Window extends PlainWindow {
  hash(algorithm: number, domain: number, ...lengths: [message: number, ...Lengths]): void;
  hashMany(
    algorithm: number,
    domain: number,
    start: number,
    end: number,
    ...lengths: Lengths
  ): void;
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
