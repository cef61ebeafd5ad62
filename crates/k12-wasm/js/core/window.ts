// Moves bytes into and out of the module's memory.

import type * as wasm from "./bindings.js";
import { type Input, mostBytes, toBytes } from "./bytes.js";
import { writeUtf8 } from "./text.js";

/** Whole pairs of KangarooTwelve's chunks, and few enough to stay in the CPU's cache. */
export const WINDOW_LENGTH = 64 * 1024;

/** A buffer in the module's memory. Its contents mean nothing between calls. */
export class Window<Raw extends wasm.PlainWindow = wasm.Window> {
  readonly raw: Raw;
  readonly #bindings: wasm.Module<Raw>;
  readonly #memory: WebAssembly.Memory;
  readonly #length: number;
  #bytes = new Uint8Array(0);
  /** Copying a view that is at hand takes half as long as `slice` or a loop. */
  readonly #outputs: Uint8Array[] = [];

  constructor(bindings: wasm.Module<Raw>, memory: WebAssembly.Memory, length: number) {
    // A larger length would wrap around to a 32-bit one.
    this.raw = bindings.Window.create(Math.min(length, 2 ** 31)) ?? failAsFull();
    this.#bindings = bindings;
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

  /** Call it before making a hasher or a reader. */
  checkRoom(): void {
    if (!this.#bindings.hasRoom()) failAsFull();
  }

  /** Writes `input` at `start`, and returns how many bytes that is. `most` bytes must fit. */
  write(input: Input, start = 0, most = mostBytes(input)): number {
    const bytes = this.bytes;
    if (typeof input === "string") {
      return writeUtf8(input, start === 0 ? bytes : bytes.subarray(start)).written;
    }
    bytes.set(input, start);
    return most;
  }

  /** A copy of the output at `index`, among those of this length that start the window. */
  read(length: number, index = 0): Uint8Array<ArrayBuffer> {
    let view = this.#outputs[index];
    // Also when the memory has grown, which leaves every view empty.
    if (view?.length !== length || length === 0) {
      view = this.bytes.subarray(index * length, (index + 1) * length);
      this.#outputs[index] = view;
    }
    return new Uint8Array(view);
  }

  /** Appends `input` to a hasher's message, one window at a time. */
  feed(this: Window, hasher: wasm.Hasher, input: Input): void {
    const most = mostBytes(input);
    if (most <= this.#length) {
      hasher.update(this.raw, this.write(input, 0, most));
    } else if (typeof input === "string") {
      for (let rest = input; rest.length > 0; ) {
        // It never stops inside a surrogate pair.
        const { read, written } = writeUtf8(rest, this.bytes);
        hasher.update(this.raw, written);
        rest = rest.slice(read);
      }
    } else {
      const bytes = toBytes(input, "data");
      for (let start = 0; start < bytes.length; start += this.#length) {
        hasher.update(this.raw, this.write(bytes.subarray(start, start + this.#length)));
      }
    }
  }

  /** A reader's next bytes, taken one window at a time. */
  drain(this: Window, reader: wasm.Reader, length: number): Uint8Array<ArrayBuffer> {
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
  holding<Result>(parts: Uint8Array[], action: (window: Window<Raw>) => Result): Result {
    const length = parts.reduce((sum, part) => sum + part.length, 0);
    const window = length <= this.#length ? this : new Window(this.#bindings, this.#memory, length);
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

function failAsFull(): never {
  const cure = "free() the hashers, readers or indexes that are finished";
  throw new Error(`the WebAssembly memory is full: ${cure}`);
}
