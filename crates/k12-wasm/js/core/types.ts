declare global {
  // So that the types compile for Node, without the `dom` library.
  namespace WebAssembly {
    interface Module {}
  }
}

/** Bytes, or a string to be encoded as UTF-8. A view stands for its own bytes, not its buffer's. */
export type Data = string | Binary;

/** A buffer, or a view that stands for its own bytes. */
export type Binary = ArrayBufferLike | ArrayBufferView;

/** A `Blob` or `File`, a `ReadableStream`, a Node stream, or any async iterable of chunks. */
export type Source = Blob | ReadableStream<Data> | AsyncIterable<Data>;

/** Options for KT128, KT256, M14 and HopMAC. */
export interface KtOptions {
  /** Bytes of output, up to 2³⁰. The default is 32 at the 128-bit level, and 64 at the 256-bit. */
  length?: number | undefined;
  /** Different strings give unrelated functions. The default is empty. */
  customization?: Data | undefined;
}

/** Options for TurboSHAKE. */
export interface TurboShakeOptions {
  /** Bytes of output, up to 2³⁰. The default is 32 for TurboSHAKE128, and 64 for TurboSHAKE256. */
  length?: number | undefined;
  /** From `0x01` to `0x7F`. Different bytes give unrelated functions. The default is `0x1F`. */
  domain?: number | undefined;
}

/** Options for reading a {@link Source}. */
export interface StreamOptions {
  /** Called as hashing goes on, with the bytes read so far and, for a `Blob`, its size. */
  onProgress?: ((bytes: number, total: number | undefined) => void) | undefined;
  /** Aborting it closes the source, and rejects the promise with the signal's reason. */
  signal?: AbortSignal | undefined;
}

/** The constructor refuses options that belong to `digest`, which other libraries take there. */
export type NoOptions = Record<string, never>;

/** One of the package's `.wasm` files: compiled, or its bytes. */
export type ModuleData = WebAssembly.Module | ArrayBuffer | ArrayBufferView;

/** One of the package's `.wasm` files: compiled, its bytes, or its URL. */
export type ModuleSource = ModuleData | URL | string;
