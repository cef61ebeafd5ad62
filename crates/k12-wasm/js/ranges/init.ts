import { unpack } from "../core/compile.js";
import { compile } from "../core/compile-async.js";
import type { ModuleData, ModuleSource } from "../core/types.js";
import { engine } from "./engine.js";
import { SCALAR, SIMD } from "./generated/modules.js";

const builtIn = (): Uint8Array => unpack(SIMD, SCALAR);

/**
 * Loads this entry point's module, which is apart from the hashers'. Await it once.
 * Further calls share the first one's result, unless it failed.
 *
 * @param source The package's `ranges-simd.wasm` or `ranges-scalar.wasm`: compiled, as bytes or by
 *   URL. The default is a built-in copy, with SIMD if the engine has it.
 */
export function init(source?: ModuleSource): Promise<void> {
  return engine.init(source, builtIn, compile);
}

/** {@link init}, for code that cannot await. It does nothing if the module is loaded. */
export function initSync(source?: ModuleData): void {
  engine.initSync(source, builtIn);
}

/** Which of the two modules was loaded. */
export function backend(): "simd128" | "scalar" {
  return engine.backend;
}
