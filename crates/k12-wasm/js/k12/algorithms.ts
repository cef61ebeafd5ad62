import type { Algorithm } from "../core/algorithm.js";
import { Engine } from "../core/engine.js";
import * as wasm from "./generated/bindings.js";

export const engine: Engine = new Engine("k12-wasm", "simd.wasm or scalar.wasm", wasm);

const KT = {
  engine,
  options: ["length", "customization"],
  constructorOptions: [],
  digestOptions: ["length", "customization"],
  readerOptions: ["customization"],
};

const TURBOSHAKE = {
  engine,
  options: ["length", "domain"],
  constructorOptions: ["domain"],
  digestOptions: ["length"],
  readerOptions: [],
};

/** An `id` is an index into Rust's `Algorithm::ALL`. */
export const ALGORITHMS = {
  kt128: { id: 0, length: 32, ...KT },
  kt256: { id: 1, length: 64, ...KT },
  m14: { id: 2, length: 64, ...KT },
  turboshake128: { id: 3, length: 32, ...TURBOSHAKE },
  turboshake256: { id: 4, length: 64, ...TURBOSHAKE },
} satisfies Record<string, Algorithm>;

/** HopMAC on KT128 or KT256. It has the same options and default length as they have. */
export function createMac(algorithm: Algorithm, key: Uint8Array): wasm.Hasher {
  engine.window.checkRoom();
  return engine.window.holding([key], (window) =>
    wasm.Hasher.keyed(algorithm.id, window.raw, key.length),
  );
}
