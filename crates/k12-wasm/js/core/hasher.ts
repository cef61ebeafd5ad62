// What all incremental hashers share, and the reader of their output.

import type { Algorithm } from "./algorithm.js";
import { checkLength, checkOptions, toSettings } from "./arguments.js";
import type * as wasm from "./bindings.js";
import { toInput } from "./bytes.js";
import * as raw from "./raw.js";
import { consume, STREAM_OPTIONS } from "./stream.js";
import type { Data, KtOptions, Source, StreamOptions, TurboShakeOptions } from "./types.js";
import type { Window } from "./window.js";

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
  #isStreaming = false;

  /** @internal */
  constructor(
    algorithm: Algorithm,
    options: TurboShakeOptions | undefined,
    create = (domain: number): wasm.Hasher => raw.create(algorithm, domain),
  ) {
    this.#algorithm = algorithm;
    this.#hasher = adopted ?? create(toSettings(options, algorithm.constructorOptions, 0).domain);
    adopted = undefined;
  }

  /** @internal */
  protected get parameters(): Algorithm {
    return this.#algorithm;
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

  /**
   * Appends `data` to the message. Nothing marks where it starts: `update("ab").update("c")` equals
   * `update("a").update("bc")`. To hash several fields, put each one's length before it.
   */
  update(data: Data): this {
    const input = toInput(data, "data");
    this.#algorithm.engine.window.feed(this.#idle(), input);
    return this;
  }

  /**
   * Appends all that `source` gives. After an error or an abort, the bytes before it are in the
   * message, and {@link count} tells where to go on. Until the promise settles, the hasher can be
   * read and saved, but refuses any other change.
   */
  async updateStream(source: Source, options?: StreamOptions): Promise<this> {
    checkOptions(options, STREAM_OPTIONS);
    const { window } = this.#algorithm.engine;
    this.#idle();
    this.#isStreaming = true;
    try {
      await consume(source, (bytes) => window.feed(this.raw, bytes), options);
    } finally {
      this.#isStreaming = false;
    }
    // It may have been freed after the last chunk.
    this.#idle();
    return this;
  }

  /** The digest of the message so far. The hasher is unchanged, and can take more. */
  digest(options?: Options): Uint8Array<ArrayBuffer> {
    const settings = toSettings(options, this.#algorithm.digestOptions, this.#algorithm.length);
    return raw.digest(this.#algorithm, this.raw, settings);
  }

  /** Forgets the message, and keeps the key or the domain byte. */
  reset(): this {
    this.#idle().reset();
    return this;
  }

  /** An independent copy. */
  clone(): this {
    this.#algorithm.engine.window.checkRoom();
    return adopt(this.constructor as new () => this, this.raw.copy());
  }

  /** Releases the hasher's memory now, and not at some later garbage collection. */
  free(): void {
    this.#hasher?.free();
    this.#hasher = undefined;
  }

  /** {@link free}, for `using`. */
  declare [Symbol.dispose]: () => void;

  /** The state, for a change. One made between a stream's chunks would land at a random place. */
  #idle(): wasm.Hasher {
    const hasher = this.raw;
    if (this.#isStreaming) {
      throw new TypeError("this hasher is still reading a stream: await `updateStream` first");
    }
    return hasher;
  }
}

/** An incremental hasher with output of any length. */
export abstract class Xof<Options extends KtOptions> extends Hasher<Options> {
  /** Output of any length, which begins with the bytes of {@link digest}. */
  reader(options?: ReaderOptions<Options>): Reader {
    const algorithm = this.parameters;
    const { customization } = toSettings(options, algorithm.readerOptions, 0);
    return new Reader(algorithm.engine.window, raw.reader(algorithm, this.raw, customization));
  }
}

/** The endless output of a finished hash. It is independent of the hasher that made it. */
export class Reader {
  readonly #window: Window;
  #reader: wasm.Reader | undefined;

  /** @internal */
  constructor(window: Window, reader: wasm.Reader) {
    this.#window = window;
    this.#reader = reader;
  }

  /** The next `length` bytes, up to 2³⁰ at a time. */
  read(length: number): Uint8Array<ArrayBuffer> {
    if (this.#reader === undefined) throw new Error("this reader has been freed");
    return this.#window.drain(this.#reader, checkLength(length));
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
