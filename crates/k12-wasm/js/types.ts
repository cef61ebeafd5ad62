/** Bytes, or a string to be encoded as UTF-8. A view stands for its own bytes, not its buffer's. */
export type Data = string | ArrayBufferLike | ArrayBufferView;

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
