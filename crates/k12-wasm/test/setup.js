// Loads the installed package with the module that K12_MODULE names, `simd` or `scalar`.

import assert from "node:assert/strict";
import { mock } from "node:test";
import * as k12 from "k12-wasm";

/**
 * The memory of each instance that has been made. The package keeps it to itself.
 * @type {WebAssembly.Memory[]}
 */
export const memories = [];

/**
 * Loads an entry point as an engine with that module's features would.
 * @param {Pick<typeof k12, "init" | "backend">} entry
 */
export async function load(entry) {
  const isScalar = process.env.K12_MODULE === "scalar";
  const instantiate = mock.method(WebAssembly, "instantiate");
  // An engine without SIMD fails the probe.
  if (isScalar) mock.method(WebAssembly, "validate", () => false);
  await entry.init();
  for (const { result } of instantiate.mock.calls) {
    memories.push(/** @type {WebAssembly.Memory} */ ((await result)?.exports.memory));
  }
  mock.reset();
  assert.equal(entry.backend(), isScalar ? "scalar" : "simd128");
}

await load(k12);

/** Lets a test pass what the types forbid. @type {(value: unknown) => any} */
export const untyped = (value) => value;

export const memoryLength = () => memories[0].buffer.byteLength;

/** Each algorithm without a key: its name, its function and its class. */
export const UNKEYED = /** @type {const} */ ([
  ["kt128", k12.kt128, k12.Kt128],
  ["kt256", k12.kt256, k12.Kt256],
  ["m14", k12.m14, k12.M14],
  ["turboshake128", k12.turboshake128, k12.TurboShake128],
  ["turboshake256", k12.turboshake256, k12.TurboShake256],
]);
