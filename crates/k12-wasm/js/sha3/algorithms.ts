import type { Algorithm } from "../core/algorithm.js";
import { Engine } from "../core/engine.js";
import * as wasm from "./generated/bindings.js";

export const engine: Engine = new Engine(
  "k12-wasm/sha3",
  "sha3-simd.wasm or sha3-scalar.wasm",
  wasm,
);

const FIXED = { engine, options: [], constructorOptions: [], digestOptions: [], readerOptions: [] };
const SHAKE = { ...FIXED, options: ["length"], digestOptions: ["length"] };

/** An `id` is an index into the table in src/sha3.rs. */
export const ALGORITHMS = {
  sha3_224: { id: 0, length: 28, ...FIXED },
  sha3_256: { id: 1, length: 32, ...FIXED },
  sha3_384: { id: 2, length: 48, ...FIXED },
  sha3_512: { id: 3, length: 64, ...FIXED },
  keccak224: { id: 4, length: 28, ...FIXED },
  keccak256: { id: 5, length: 32, ...FIXED },
  keccak384: { id: 6, length: 48, ...FIXED },
  keccak512: { id: 7, length: 64, ...FIXED },
  shake128: { id: 8, length: 32, ...SHAKE },
  shake256: { id: 9, length: 64, ...SHAKE },
} satisfies Record<string, Algorithm>;
