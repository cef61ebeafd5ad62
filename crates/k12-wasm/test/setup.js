// Loads the installed package with the module that K12_MODULE names, `simd` or `scalar`.

import assert from "node:assert/strict";
import * as k12 from "k12-wasm";

/** The memory of each instance that has been made. The package keeps it to itself. */
export const memories = [];

const { Instance, validate } = WebAssembly;
WebAssembly.Instance = class extends Instance {
  constructor(...args) {
    super(...args);
    if (this.exports.window_hash) memories.push(this.exports.memory);
  }
};

const isScalar = process.env.K12_MODULE === "scalar";
// An engine without SIMD fails the probe.
if (isScalar) WebAssembly.validate = () => false;
await k12.init();
WebAssembly.validate = validate;
assert.equal(k12.backend(), isScalar ? "scalar" : "simd128");

export const memoryLength = () => memories[0].buffer.byteLength;

/** Each algorithm without a key: its name, its function and its class. */
export const UNKEYED = [
  ["kt128", k12.kt128, k12.Kt128],
  ["kt256", k12.kt256, k12.Kt256],
  ["m14", k12.m14, k12.M14],
  ["turboshake128", k12.turboshake128, k12.TurboShake128],
  ["turboshake256", k12.turboshake256, k12.TurboShake256],
];
