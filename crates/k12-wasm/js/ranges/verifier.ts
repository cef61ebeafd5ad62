// Verifies ranges of a file against its digest, with the index that `k12sum --index` writes.

import { checkAlgorithm, checkOptions } from "../core/arguments.js";
import { EMPTY, toBinary, toBytes, typeName } from "../core/bytes.js";
import type { Binary, Data } from "../core/types.js";
import { WINDOW_LENGTH } from "../core/window.js";
import { engine } from "./engine.js";
import * as wasm from "./generated/bindings.js";

declare global {
  // So that the types compile without the `esnext.disposable` library.
  interface SymbolConstructor {
    readonly dispose: unique symbol;
  }
}

/** In the order of Rust's `Algorithm::ALL`. */
const ALGORITHMS = ["kt128", "kt256", "m14"] as const;

/** Offsets in a file. As for `slice`, the end is not included. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Says that each chunk from `start` up to `end` is wrong, and that all before them were right. */
export class DamagedError extends Error implements ByteRange {
  override readonly name = "DamagedError";
  readonly start: number;
  readonly end: number;

  constructor({ start, end }: ByteRange) {
    super(`bytes ${start}-${end - 1} are damaged`);
    this.start = start;
    this.end = end;
  }
}

/** A file's index, checked against the file's digest. With it, any chunk can be verified alone. */
export class Index {
  #index: wasm.Index | undefined;

  private constructor(index: wasm.Index) {
    if (!(index instanceof wasm.Index)) throw new TypeError("use Index.open to make an index");
    this.#index = index;
  }

  /**
   * Checks `stored`, which may come from anyone, and keeps a copy of it. It throws unless that is the
   * index of a file with this digest.
   *
   * @param algorithm The digest's. Like the customization string, it must come from where the digest does.
   * @param digest The whole file's, from a source that you trust: at least 16 bytes.
   */
  static open(
    stored: Binary,
    algorithm: (typeof ALGORITHMS)[number],
    digest: Binary,
    options?: { customization?: Data | undefined },
  ): Index {
    checkAlgorithm(algorithm, ALGORITHMS);
    const id = ALGORITHMS.indexOf(algorithm);
    checkOptions(options, ["customization"]);
    const { customization = EMPTY } = options ?? {};
    const custom = toBytes(customization, "customization");
    const [bytes, expected] = [toBinary(stored, "the index"), toBinary(digest, "digest")];
    engine.window.checkRoom();
    return engine.window.holding([bytes, expected, custom], (window) => {
      const index = wasm.Index.open(window.raw, id, bytes.length, expected.length, custom.length);
      if (index !== undefined) return new Index(index);
      throw new Error(String.fromCharCode(...window.bytes.subarray(0, window.bytes.indexOf(0))));
    });
  }

  /** The length of the file. The digest vouches for it too. */
  get fileLength(): number {
    return this.#raw().fileLength();
  }

  /** The whole chunks to fetch for the bytes from `start` up to `end`, as far as the file has them. */
  cover(start: number, end: number): ByteRange {
    this.#raw().cover(engine.window.raw, checkOffset(start, "start"), checkOffset(end, "end"));
    return readRange();
  }

  /**
   * Checks that the file has `data` at `offset`. It vouches for the bytes that it is given, so check
   * their length too: a mirror may send fewer chunks, or none.
   *
   * @throws A {@link DamagedError} for the first run of wrong chunks, or a `RangeError` if the bytes
   *   are not whole chunks of the file, as {@link cover} gives them.
   */
  verify(offset: number, data: Binary): void {
    const bytes = toBinary(data, "data");
    this.#checkWhole(checkOffset(offset, "offset"), offset + bytes.length);
    const { window } = engine;
    for (let at = 0; at < bytes.length; at += WINDOW_LENGTH) {
      const length = window.write(bytes.subarray(at, at + WINDOW_LENGTH));
      const isLast = at + WINDOW_LENGTH >= bytes.length;
      if (!this.#raw().verify(window.raw, offset + at, length, isLast)) {
        throw new DamagedError(readRange());
      }
    }
  }

  /** Releases the index's memory now, and not at some later garbage collection. */
  free(): void {
    this.#index?.free();
    this.#index = undefined;
  }

  /** {@link free}, for `using`. */
  declare [Symbol.dispose]: () => void;

  #checkWhole(start: number, end: number): void {
    const { fileLength } = this;
    if (end > fileLength) {
      throw new RangeError(`the bytes go past the end of the file, whose length is ${fileLength}`);
    }
    const whole = this.cover(start, end);
    if (whole.start !== start || whole.end !== end) {
      const wanted = this.cover(start, Math.max(end, start + 1));
      throw new RangeError(
        `only whole chunks will do: take bytes ${wanted.start}-${wanted.end - 1}`,
      );
    }
  }

  #raw(): wasm.Index {
    if (this.#index === undefined) throw new Error("this index has been freed");
    return this.#index;
  }
}

// Older engines lack the symbol.
if (Symbol.dispose) Index.prototype[Symbol.dispose] = Index.prototype.free;

function checkOffset(offset: unknown, name: string): number {
  if (typeof offset !== "number") {
    throw new TypeError(`${name} must be a number, not ${typeName(offset)}`);
  }
  if (!Number.isSafeInteger(offset) || offset < 0) {
    throw new RangeError(`${name} must be an integer from 0 up, not ${offset}`);
  }
  return offset;
}

/** The range that the module has left in the window. */
function readRange(): ByteRange {
  const { buffer, byteOffset } = engine.window.bytes;
  const view = new DataView(buffer, byteOffset);
  return { start: view.getFloat64(0, true), end: view.getFloat64(8, true) };
}
