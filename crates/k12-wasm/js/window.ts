// Moves bytes into and out of the module's memory.

import { encoder } from "./arguments.js";
import * as wasm from "./generated/bindings.js";

/** Whole pairs of KangarooTwelve's chunks, and few enough to stay in the CPU's cache. */
export const WINDOW_LENGTH = 64 * 1024;

/** Up to this length a loop copies faster than `slice` does. */
const SHORT_OUTPUT = 64;

/** A buffer in the module's memory. Its contents mean nothing between calls. */
export class Window {
  readonly raw: wasm.Window;
  readonly #memory: WebAssembly.Memory;
  readonly #length: number;
  #bytes = new Uint8Array(0);

  constructor(memory: WebAssembly.Memory, length: number) {
    // A larger length would wrap around to a 32-bit one.
    this.raw = wasm.Window.create(Math.min(length, 2 ** 31));
    this.#memory = memory;
    this.#length = length;
  }

  /** Valid until the next call into the module, which may grow the memory and detach the view. */
  get bytes(): Uint8Array<ArrayBuffer> {
    if (this.#bytes.length === 0) {
      this.#bytes = new Uint8Array(this.#memory.buffer, this.raw.address(), this.#length);
    }
    return this.#bytes;
  }

  /** Writes `input` at the start, and returns how many bytes that is. It must fit. */
  write(input: string | Uint8Array): number {
    if (typeof input === "string") return encoder.encodeInto(input, this.bytes).written;
    this.bytes.set(input);
    return input.length;
  }

  /** A copy of the first bytes. */
  read(length: number): Uint8Array<ArrayBuffer> {
    const bytes = this.bytes;
    if (length > SHORT_OUTPUT) return bytes.slice(0, length);
    const output = new Uint8Array(length);
    for (let index = 0; index < length; index++) output[index] = bytes[index] as number;
    return output;
  }

  /** Appends `input` to a hasher's message, one window at a time. */
  feed(hasher: wasm.Hasher, input: string | Uint8Array): void {
    if (typeof input === "string") {
      for (let rest = input; rest.length > 0; ) {
        // It never stops inside a surrogate pair.
        const { read, written } = encoder.encodeInto(rest, this.bytes);
        hasher.update(this.raw, written);
        rest = rest.slice(read);
      }
    } else if (input.length <= this.#length) {
      hasher.update(this.raw, this.write(input));
    } else {
      for (let start = 0; start < input.length; start += this.#length) {
        hasher.update(this.raw, this.write(input.subarray(start, start + this.#length)));
      }
    }
  }

  /** A reader's next bytes, taken one window at a time. */
  drain(reader: wasm.Reader, length: number): Uint8Array<ArrayBuffer> {
    if (length <= this.#length) {
      reader.squeeze(this.raw, length);
      return this.read(length);
    }
    const output = new Uint8Array(length);
    for (let start = 0; start < length; start += this.#length) {
      const count = Math.min(this.#length, length - start);
      reader.squeeze(this.raw, count);
      output.set(this.bytes.subarray(0, count), start);
    }
    return output;
  }

  /**
   * Runs `action` on a window that starts with `parts`, for what Rust needs in one piece, such as
   * a key. If they do not fit this window, it lends a larger one.
   */
  holding<Result>(parts: Uint8Array[], action: (window: Window) => Result): Result {
    const length = parts.reduce((sum, part) => sum + part.length, 0);
    const window = length <= this.#length ? this : new Window(this.#memory, length);
    try {
      let start = 0;
      for (const part of parts) {
        window.bytes.set(part, start);
        start += part.length;
      }
      return action(window);
    } finally {
      if (window !== this) window.raw.free();
    }
  }
}
