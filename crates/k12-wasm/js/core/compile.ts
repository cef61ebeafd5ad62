// Gets a compiled module from the built-in copies, or from what `initSync` was given.

import { typeName } from "./bytes.js";
import { fromHex } from "./hex.js";
import type { ModuleData } from "./types.js";

/** A module whose one function has a `v128` local, which only an engine with SIMD accepts. */
// biome-ignore format: one section a line
const SIMD_PROBE = [
  0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0,
  1, 4, 1, 0x60, 0, 0,
  3, 2, 1, 0,
  10, 6, 1, 4, 1, 1, 0x7b, 0x0b,
];

/**
 * The bytes of the module that suits this engine. Both are written out in the JavaScript, since
 * that is all that every bundler carries along. Hex compresses better than base64 does.
 */
export function unpack(simd: string, scalar: string): Uint8Array {
  return fromHex(WebAssembly.validate(new Uint8Array(SIMD_PROBE)) ? simd : scalar);
}

export function compileSync(source: ModuleData): WebAssembly.Module {
  if (isModule(source)) return source;
  if (isBytes(source)) return new WebAssembly.Module(source);
  const type = typeName(source);
  throw new TypeError(`initSync takes a WebAssembly.Module or its bytes, not ${type}`);
}

export function isModule(source: unknown): boolean {
  return typeName(source) === "WebAssembly.Module";
}

export function isBytes(source: unknown): source is BufferSource {
  return typeName(source) === "ArrayBuffer" || ArrayBuffer.isView(source);
}
