// What all incremental hashers share, and the reader of their output.

import type { Algorithm } from "./algorithms.js";
import { checkLength, checkOptions, toInput, toSettings } from "./arguments.js";
import type * as wasm from "./generated/bindings.js";
import { sharedWindow } from "./init.js";
import * as raw from "./raw.js";
import { consume, STREAM_OPTIONS } from "./stream.js";
import type { Data, KtOptions, Source, StreamOptions } from "./types.js";

declare global {
  // So that the types compile without the `esnext.disposable` library.
  interface SymbolConstructor {
    readonly dispose: unique symbol;
  }
}

type ReaderOptions<Options> = "customization" extends keyof Options
  ? Pick<KtOptions, "customization">
  : Record<string, never>;

/** The state that the hasher now under construction takes over, in place of a new one. */
let adopted: wasm.Hasher | undefined;

/** @internal Wraps an existing state, with no trace of that in the public constructors. */
export function adopt<Instance>(type: new () => Instance, state: wasm.Hasher): Instance {
  adopted = state;
  try {
    return new type();
  } finally {
    adopted = undefined;
  }
}

/** An incremental hasher. `Options` is what its `digest` takes. */
export abstract class Hasher<Options extends KtOptions> {
  readonly #algorithm: Algorithm;
  #hasher: wasm.Hasher | undefined;

  /** @internal */
  constructor(algorithm: Algorithm, create: () => wasm.Hasher) {
    this.#algorithm = algorithm;
    this.#hasher = adopted ?? create();
    adopted = undefined;
  }

  /** @internal */
  protected get raw(): wasm.Hasher {
    if (this.#hasher === undefined) throw new Error("this hasher has been freed");
    return this.#hasher;
  }

  /** How many bytes of message the hasher has taken. */
  get count(): number {
    return this.raw.count();
  }

  /** Appends `data` to the message. */
  update(data: Data): this {
    const input = toInput(data, "data");
    sharedWindow().feed(this.raw, input);
    return this;
  }

  /**
   * Appends all that `source` gives. After an error or an abort, the bytes before it are in the
   * message, and {@link count} tells where to go on.
   */
  async updateStream(source: Source, options?: StreamOptions): Promise<this> {
    checkOptions(options, STREAM_OPTIONS);
    // Fail now if the hasher is freed, even for an empty source.
    this.update("");
    await consume(source, (bytes) => this.update(bytes), options);
    return this;
  }

  /** The digest of the message so far. The hasher is unchanged, and can take more. */
  digest(options?: Options): Uint8Array<ArrayBuffer> {
    const settings = toSettings(options, this.#algorithm.digestOptions, this.#algorithm.length);
    return raw.digest(this.raw, settings);
  }

  /** Output of any length, which begins with the bytes of {@link digest}. */
  reader(options?: ReaderOptions<Options>): Reader {
    const { customization } = toSettings(options, this.#algorithm.readerOptions, 0);
    return new Reader(raw.reader(this.raw, customization));
  }

  /** Forgets the message, and keeps the key or the domain byte. */
  reset(): this {
    this.raw.reset();
    return this;
  }

  /** An independent copy. */
  clone(): this {
    return adopt(this.constructor as new () => this, this.raw.copy());
  }

  /** Releases the hasher's memory now, and not at some later garbage collection. */
  free(): void {
    this.#hasher?.free();
    this.#hasher = undefined;
  }

  /** {@link free}, for `using`. */
  declare [Symbol.dispose]: () => void;
}

/** The endless output of a finished hash. It is independent of the hasher that made it. */
export class Reader {
  #reader: wasm.Reader | undefined;

  /** @internal */
  constructor(reader: wasm.Reader) {
    this.#reader = reader;
  }

  /** The next `length` bytes, up to 2³⁰ at a time. */
  read(length: number): Uint8Array<ArrayBuffer> {
    if (this.#reader === undefined) throw new Error("this reader has been freed");
    return sharedWindow().drain(this.#reader, checkLength(length));
  }

  /** Releases the reader's memory now, and not at some later garbage collection. */
  free(): void {
    this.#reader?.free();
    this.#reader = undefined;
  }

  /** {@link free}, for `using`. */
  declare [Symbol.dispose]: () => void;
}

// Older engines lack the symbol.
if (Symbol.dispose) {
  Hasher.prototype[Symbol.dispose] = Hasher.prototype.free;
  Reader.prototype[Symbol.dispose] = Reader.prototype.free;
}
