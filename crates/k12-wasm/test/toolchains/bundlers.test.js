// Each bundler gets no setting but its input, output and target, and must give no warning.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import * as esbuild from "esbuild";
import { rollup } from "rollup";
import * as vite from "vite";
import webpack from "webpack";
import { launch } from "../browser/chromium.js";
import { serve } from "../browser/server.js";
import { APP, emptyFolder, PASSED, passes } from "./run.js";

const GZIPPED_LIMIT = 60_000;

/** @typedef {(entry: string, folder: string) => Promise<string>} Bundler Returns the bundle's name. */

/** @type {(platform: "node" | "browser", format?: "esm" | "cjs") => Bundler} */
const byEsbuild = (platform, format) => async (entry, folder) => {
  const name = format === "esm" ? "main.mjs" : "main.js";
  const options = { bundle: true, platform, ...(format && { format }) };
  const result = await esbuild.build({
    entryPoints: [entry],
    outfile: join(folder, name),
    ...options,
  });
  assert.deepEqual(result.warnings, []);
  return name;
};

/** @type {(target: "node" | "web") => Bundler} */
const byWebpack = (target) => async (entry, path) => {
  const compiler = webpack({ mode: "production", entry, target, output: { path } });
  const stats = await promisify(compiler.run).call(compiler);
  const { errors, warnings = [] } = stats?.toJson("errors-warnings") ?? {};
  // The app holds both entry points and the vectors, which is more than webpack likes.
  const others = warnings.filter(({ message }) => !/size limit|performance rec/.test(message));
  assert.deepEqual([errors, others], [[], []]);
  return "main.js";
};

/**
 * Rollup finds no package at all without its plug-in for `node_modules`.
 * @type {(format: "es" | "cjs") => Bundler}
 */
const byRollup = (format) => async (input, folder) => {
  const onwarn = (/** @type {Error | {message: string}} */ { message }) => assert.fail(message);
  const bundle = await rollup({ input, plugins: [nodeResolve()], onwarn });
  await bundle.write({ file: join(folder, "main.js"), format });
  return "main.js";
};

/** @type {vite.InlineConfig} */
const VITE = {
  configFile: false,
  logLevel: "warn",
  customLogger: { ...vite.createLogger("silent"), warn: assert.fail, warnOnce: assert.fail },
};

/** @type {Bundler} */
const byVite = async (input, outDir) => {
  const rolldownOptions = { input, output: { entryFileNames: "main.js" } };
  await vite.build({ ...VITE, build: { outDir, emptyOutDir: true, rolldownOptions } });
  return "main.js";
};

const FOR_NODE = {
  "esbuild, as ESM": byEsbuild("node", "esm"),
  "esbuild, as CommonJS": byEsbuild("node", "cjs"),
  webpack: byWebpack("node"),
  Rollup: byRollup("cjs"),
};

const FOR_BROWSERS = {
  "esbuild, as a script": byEsbuild("browser"),
  "esbuild, as ESM": byEsbuild("browser", "esm"),
  webpack: byWebpack("web"),
  Rollup: byRollup("es"),
  Vite: byVite,
};

/** @type {import("playwright-core").Browser} */
let browser;
before(async () => {
  browser = await launch();
});
after(() => browser.close());

/** @param {string} script */
function pageFor(script) {
  return `<!doctype html><link rel="icon" href="data:,"><script type="module" src="${script}"></script>`;
}

/** @param {string} url */
async function passesInChromium(url) {
  const page = await browser.newPage();
  const verdict = new Promise((resolve, reject) => {
    page.on("console", (message) => message.type() === "debug" || resolve(message.text()));
    page.on("pageerror", reject);
  });
  const [text] = await Promise.all([verdict, page.goto(url, { timeout: 0 })]);
  assert.equal(text, PASSED);
  await page.close();
}

for (const [name, bundle] of Object.entries(FOR_NODE)) {
  test(`for Node: ${name}`, async () => {
    const folder = emptyFolder();
    await passes(process.execPath, join(folder, await bundle(APP, folder)));
  });
}

for (const [name, bundle] of Object.entries(FOR_BROWSERS)) {
  test(`for browsers: ${name}`, async () => {
    const folder = emptyFolder();
    writeFileSync(join(folder, "index.html"), pageFor(await bundle(APP, folder)));
    await passesInChromium(`${(await serve(folder)).origin}/index.html`);
  });

  test(`all that kt128 needs is under 60 KB gzipped: ${name}`, async (context) => {
    const folder = emptyFolder();
    await bundle("./test/toolchains/kt128-only.js", folder);
    const files = readdirSync(folder).map((file) => readFileSync(join(folder, file)));
    const size = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
    context.diagnostic(`${size} bytes`);
    assert.ok(size < GZIPPED_LIMIT);
    assert.equal(
      files.join().match(/0061736d01000000/g)?.length,
      2,
      "two modules, and no other entry's",
    );
  });
}

test("Vite's development server", async () => {
  writeFileSync("index.html", pageFor(APP));
  const options = { host: "127.0.0.1", port: 0, watch: null };
  const server = await vite.createServer({ ...VITE, cacheDir: resolve(".vite"), server: options });
  try {
    await server.listen();
    await passesInChromium(String(server.resolvedUrls?.local[0]));
  } finally {
    await server.close();
  }
});
