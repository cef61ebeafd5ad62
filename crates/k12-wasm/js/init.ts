import { typeName } from "./arguments.js";
import instantiate, { initSync, usesSimd } from "./generated/bindings.js";
import { WINDOW_LENGTH, Window } from "./window.js";

declare global {
  // So that the types compile for Node, without the `dom` library.
  namespace WebAssembly {
    interface Module {}
  }
}

type ModuleSource = WebAssembly.Module | ArrayBuffer | ArrayBufferView | URL | string;

/** A module whose one function has a `v128` local, which only an engine with SIMD accepts. */
// biome-ignore format: one section a line
const SIMD_PROBE = [
  0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0,
  1, 4, 1, 0x60, 0, 0,
  3, 2, 1, 0,
  10, 6, 1, 4, 1, 1, 0x7b, 0x0b,
];

/** True also in the runtimes that imitate Node. */
const IS_NODE = Reflect.get(globalThis, "process")?.versions?.node !== undefined;

let loading: Promise<void> | undefined;
let shared: Window | undefined;

/**
 * Loads the WebAssembly module. Await it once; everything but streaming is synchronous after that.
 * Further calls share the first one's result, unless it failed.
 *
 * @param source The package's `simd.wasm` or `scalar.wasm`, as a compiled module, as bytes or by
 *   URL. By default it is loaded from beside this file, with SIMD if the engine has it.
 */
export async function init(source?: ModuleSource): Promise<void> {
  loading ??= load(source).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  await loading;
}

/** Which of the two modules {@link init} loaded. */
export function backend(): "simd128" | "scalar" {
  sharedWindow();
  return usesSimd() ? "simd128" : "scalar";
}

/** @internal The window that all hashers use. Every way into the module starts here. */
export function sharedWindow(): Window {
  if (shared === undefined) throw new Error("k12-wasm is not ready: call `await init()` first");
  return shared;
}

async function load(source: ModuleSource = defaultUrl()): Promise<void> {
  const module = await compile(source);
  // The bindings keep the first instance for good, so a wrong module must not get that far.
  if (!WebAssembly.Module.exports(module).some(({ name }) => name === "window_hash")) {
    throw new TypeError("init needs k12-wasm's simd.wasm or scalar.wasm, not another module");
  }
  // The asynchronous way makes Node load all of its `fetch`. Older browsers refuse the other.
  const { memory } = IS_NODE ? initSync({ module }) : await instantiate({ module_or_path: module });
  shared = new Window(memory, WINDOW_LENGTH);
}

function defaultUrl(): URL {
  // Bundlers find the files by exactly this form of expression.
  return WebAssembly.validate(new Uint8Array(SIMD_PROBE))
    ? new URL("./simd.wasm", import.meta.url)
    : new URL("./scalar.wasm", import.meta.url);
}

async function compile(source: ModuleSource): Promise<WebAssembly.Module> {
  const type = typeName(source);
  if (type === "WebAssembly.Module") return source;
  if (type === "ArrayBuffer" || ArrayBuffer.isView(source)) {
    return WebAssembly.compile(source as BufferSource);
  }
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

async function download(url: string): Promise<BufferSource> {
  if (url.startsWith("file:") && IS_NODE) {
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
