// Steps on the module's own hashers, shared by the functions and the classes.
// The callers have checked the arguments.

import type { Algorithm } from "./algorithm.js";
import type { Settings } from "./arguments.js";
import type * as wasm from "./bindings.js";
import { WINDOW_LENGTH } from "./window.js";

export function create(algorithm: Algorithm, domain: number): wasm.Hasher {
  algorithm.engine.window.checkRoom();
  return algorithm.engine.bindings.Hasher.create(algorithm.id, domain);
}

export function reader(
  { engine }: Algorithm,
  hasher: wasm.Hasher,
  customization: Uint8Array,
): wasm.Reader {
  engine.window.checkRoom();
  return engine.window.holding([customization], (window) =>
    hasher.reader(window.raw, customization.length),
  );
}

export function digest(
  algorithm: Algorithm,
  hasher: wasm.Hasher,
  { length, customization }: Settings,
): Uint8Array<ArrayBuffer> {
  const shared = algorithm.engine.window;
  if (length <= WINDOW_LENGTH) {
    return shared.holding([customization], (window) => {
      hasher.digest(window.raw, customization.length, length);
      return window.read(length);
    });
  }
  const output = reader(algorithm, hasher, customization);
  try {
    return shared.drain(output, length);
  } finally {
    output.free();
  }
}
