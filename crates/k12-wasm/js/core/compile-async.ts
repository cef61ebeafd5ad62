// Gets a compiled module from what `init` was given. Next.js refuses to build for its edge runtime
// with a call of `WebAssembly.compile`, so that entry point must not import this file.

import { typeName } from "./bytes.js";
import { isBytes, isModule } from "./compile.js";
import type { ModuleSource } from "./types.js";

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
