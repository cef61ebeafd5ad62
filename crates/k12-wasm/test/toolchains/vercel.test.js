// Vercel's two ways to run a function: in Node, from the files that its tracer finds, and in the
// edge runtime of Next.js.

import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { nodeFileTrace } from "@vercel/nft";
import { EdgeRuntime } from "edge-runtime";
import * as esbuild from "esbuild";
import { APP, emptyFolder, PASSED, passes } from "./run.js";

// The checks, bundled into a CommonJS program that requires the package.
await esbuild.build({
  entryPoints: [APP],
  outfile: "traced.cjs",
  bundle: true,
  format: "cjs",
  external: ["k12-wasm"],
});

for (const [kind, app] of Object.entries({ import: APP, require: "traced.cjs" })) {
  test(`the tracer finds all that ${kind} loads, whether or not Node can require ESM`, async () => {
    const { fileList } = await nodeFileTrace([app]);
    const folder = emptyFolder();
    for (const file of fileList) cpSync(file, join(folder, file));
    await passes(process.execPath, join(folder, app));
    await passes(process.execPath, "--no-experimental-require-module", join(folder, app));
  });
}

test("Next.js's edge runtime", async () => {
  // As Next.js does, this compiles each `.wasm?module` outside the runtime, and passes it in.
  /** @type {Record<string, WebAssembly.Module>} */
  const modules = {};
  /** @param {esbuild.PluginBuild} build */
  const setup = (build) =>
    build.onLoad({ filter: /\.wasm$/ }, ({ path, suffix }) => {
      assert.equal(suffix, "?module");
      modules[path] = new WebAssembly.Module(readFileSync(path));
      return { contents: `export default modules[${JSON.stringify(path)}]` };
    });
  const { outputFiles } = await esbuild.build({
    entryPoints: [APP],
    bundle: true,
    conditions: ["edge-light", "browser", "module"],
    // Next.js looks at all that is imported, used or not.
    treeShaking: false,
    ignoreAnnotations: true,
    plugins: [{ name: "wasm", setup }],
    write: false,
  });
  const [{ text }] = outputFiles;

  const verdict = await new Promise((log) => {
    // Next.js defines these two, but only to throw.
    function unsupported() {
      throw new Error("A Node.js API is used");
    }
    const globals = { setImmediate: unsupported, MessageChannel: unsupported };
    new EdgeRuntime({
      codeGeneration: { strings: false, wasm: false },
      extend: (context) => Object.assign(context, globals, { modules, console: { log } }),
    }).evaluate(text);
  });
  assert.equal(verdict, PASSED);
  assert.ok(!text.includes("WebAssembly.compile("), "Next.js refuses to build with such a call");
});

test("a test runner that imitates the edge runtime can still require the package", async () => {
  await passes(process.execPath, "--conditions=edge-light", "traced.cjs");
});
