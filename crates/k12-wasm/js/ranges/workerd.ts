// The entry point on workerd, which compiles no bytes: a module must be imported.

import { compile } from "../core/compile-async.js";
import type { ModuleData, ModuleSource } from "../core/types.js";
// @ts-expect-error Only workerd gives this import a meaning.
import module from "../ranges-simd.wasm";
import { engine } from "./engine.js";

export * from "../ranges.js";

export const init = (source?: ModuleSource): Promise<void> =>
  engine.init(source, () => module, compile);
export const initSync = (source?: ModuleData): void => engine.initSync(source, () => module);
