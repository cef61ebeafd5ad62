// Runtimes and test runners, each with no setting but those on its command line here.

import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as esbuild from "esbuild";
import { APP, emptyFolder, passes } from "./run.js";

const HERE = "./test/toolchains";

// The checks as CommonJS. The package is no part of them.
await esbuild.build({
  entryPoints: ["test/portable.js"],
  outfile: `${HERE}/portable.cjs`,
  bundle: true,
  format: "cjs",
});

test("require", () => passes(process.execPath, `${HERE}/app.cjs`));

test("require, as before Node 20.19", () =>
  passes(process.execPath, "--no-experimental-require-module", `${HERE}/app.cjs`));

for (const environment of ["node", "jsdom"]) {
  test(`Jest with ${environment}`, () =>
    passes("jest", `--env=${environment}`, "--testRegex=jest\\.spec\\.cjs$", "--watchman=false"));

  test(`Vitest with ${environment}`, () =>
    passes("vitest", "run", `--environment=${environment}`, "vitest.spec.js"));
}

test("Bun", () => passes("bun", "--no-install", APP));

test("Bun's files", () => passes("bun", "--no-install", `${HERE}/bun-files.js`));

test("Deno, with no permission", () => passes("deno", "run", "--no-remote", APP));

for (const entry of ["worker.js", "worker-with-module.js"]) {
  test(`workerd: ${entry}`, async () => {
    // As Wrangler bundles: with these conditions, and each `.wasm` file as a module of its own.
    const folder = emptyFolder();
    await esbuild.build({
      entryPoints: { main: `${HERE}/${entry}` },
      outdir: folder,
      bundle: true,
      format: "esm",
      conditions: ["workerd", "worker", "browser"],
      loader: { ".wasm": "copy" },
    });
    const wasm = readdirSync(folder).filter((name) => name.endsWith(".wasm"));
    const modules = wasm.map((name) => `, (name = "${name}", wasm = embed "${name}")`).join("");
    const config = `
      using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (services = [(name = "main", worker = (
        compatibilityDate = "2025-01-01",
        modules = [(name = "main.js", esModule = embed "main.js")${modules}],
      ))]);`;
    writeFileSync(join(folder, "config.capnp"), config);
    await passes("workerd", "test", join(folder, "config.capnp"));
  });
}
