import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const target = fileURLToPath(new URL("../../../target", import.meta.url));

export default defineConfig({
  // Relative addresses, so that the folder can be hosted anywhere.
  base: "./",
  resolve: {
    alias: {
      "k12-wasm/sha3": `${target}/npm/package/sha3.js`,
      "k12-wasm": `${target}/npm/package/index.js`,
      "k12-demo-parser": `${target}/wasm/parser/bindings.js`,
    },
  },
  build: { outDir: `${target}/demo`, emptyOutDir: true },
  worker: { format: "es" },
});
