// Gets a compiled module from what `init` was given.

import { typeName } from "./bytes.js";
import { fromHex } from "./hex.js";
import type { ModuleData, ModuleSource } from "./types.js";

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

export async function compile(source: ModuleSource): Promise<WebAssembly.Module> {
  if (isModule(source)) return source;
  if (isBytes(source)) return WebAssembly.compile(source);
  const type = typeName(source);
  if (type !== "string" && type !== "URL") {
    throw new TypeError(`init takes a WebAssembly.Module, its bytes or its URL, not ${type}`);
  }
  const url = String(source);
  try {
    return await WebAssembly.compile(await download(url));
  } catch (cause) {
    throw new Error(`k12-wasm could not load ${url}: ${cause}`, { cause });
  }
}

function isModule(source: unknown): boolean {
  return typeName(source) === "WebAssembly.Module";
}

function isBytes(source: unknown): source is BufferSource {
  return typeName(source) === "ArrayBuffer" || ArrayBuffer.isView(source);
}

async function download(url: string): Promise<BufferSource> {
  if (url.startsWith("file:") && Reflect.get(globalThis, "process")?.versions?.node) {
    // Node cannot fetch a file. A literal name would make bundlers for the browser look for it.
    const specifier = new URL("node:fs/promises").href;
    const fs: { readFile(url: URL): Promise<BufferSource> } = await import(
      /* @vite-ignore */ /* webpackIgnore: true */ specifier
    );
    return fs.readFile(new URL(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  return response.arrayBuffer();
}
