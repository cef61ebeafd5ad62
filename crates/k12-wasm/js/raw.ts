// Steps on the module's own hashers, shared by the functions and the classes.
// The callers have checked the arguments.

import type { Algorithm } from "./algorithms.js";
import type { Settings } from "./arguments.js";
import * as wasm from "./generated/bindings.js";
import { sharedWindow } from "./init.js";
import { WINDOW_LENGTH } from "./window.js";

export function create(algorithm: Algorithm, domain: number, key: Uint8Array): wasm.Hasher {
  return sharedWindow().holding([key], (window) =>
    wasm.Hasher.create(algorithm.id, domain, window.raw, key.length),
  );
}

export function restore(algorithm: Algorithm, state: Uint8Array): wasm.Hasher {
  // No state is near a window's length, so the start of a longer one is refused just as well.
  const window = sharedWindow();
  const length = window.write(state.subarray(0, WINDOW_LENGTH));
  return wasm.Hasher.restore(algorithm.id, window.raw, length);
}

export function reader(hasher: wasm.Hasher, customization: Uint8Array): wasm.Reader {
  return sharedWindow().holding([customization], (window) =>
    hasher.reader(window.raw, customization.length),
  );
}

export function digest(hasher: wasm.Hasher, settings: Settings): Uint8Array<ArrayBuffer> {
  const { length, customization } = settings;
  if (length <= WINDOW_LENGTH) {
    return sharedWindow().holding([customization], (window) => {
      hasher.digest(window.raw, customization.length, length);
      return window.read(length);
    });
  }
  const output = reader(hasher, customization);
  try {
    return sharedWindow().drain(output, length);
  } finally {
    output.free();
  }
}
