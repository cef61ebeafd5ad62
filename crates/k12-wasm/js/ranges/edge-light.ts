// The entry point in Vercel's edge runtime. Like workerd, it compiles no bytes.

import { compileSync } from "../core/compile.js";
import type { ModuleData } from "../core/types.js";
// @ts-expect-error Only a bundler for that runtime gives this import a meaning.
import module from "../ranges-simd.wasm?module";
import { engine } from "./engine.js";

export { fromHex, toHex } from "../core/hex.js";
export * from "./verifier.js";

export const init = (source?: ModuleData): Promise<void> =>
  engine.init(source, () => module, compileSync);
export const initSync = (source?: ModuleData): void => engine.initSync(source, () => module);
export const backend = (): "simd128" | "scalar" => engine.backend;
