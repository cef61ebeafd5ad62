// `node generate.js BINDGEN_FOLDER SIMD.wasm SCALAR.wasm OUTPUT_FOLDER` writes the generated
// sources of one entry point: wasm-bindgen's bindings, and the two modules as text.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [input = "", simdPath = "", scalarPath = "", output = ""] = process.argv.slice(2);
const [simd, scalar] = [readFileSync(simdPath), readFileSync(scalarPath)];

const exports = WebAssembly.Module.exports(new WebAssembly.Module(scalar)).map(({ name }) => name);

const files = {
  "bindings.js": [
    'import { AsciiDecoder as TextDecoder } from "../../core/text.js";',
    readFileSync(join(input, "bindings_bg.js"), "utf8"),
    `export const EXPORTS = "${exports.sort().join()}";`,
  ],
  "bindings.d.ts": [
    readFileSync(join(input, "bindings.d.ts"), "utf8"),
    "export const EXPORTS: string;",
    "export function __wbg_set_wasm(exports: WebAssembly.Exports): void;",
  ],
  "modules.js": [
    `export const SIMD = "${simd.toString("hex")}";`,
    `export const SCALAR = "${scalar.toString("hex")}";`,
  ],
  "modules.d.ts": ["export const SIMD: string;", "export const SCALAR: string;"],
};

mkdirSync(output, { recursive: true });
for (const [name, lines] of Object.entries(files)) {
  writeFileSync(join(output, name), `${lines.join("\n")}\n`);
}
