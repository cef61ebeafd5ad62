import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { build, createLogger, createServer } from "vite";
import { ROWS } from "../vectors.js";
import { launch, serve } from "./chromium.js";

const PACKAGE = "/node_modules/k12-wasm";

let browser;
before(async () => {
  browser = await launch();
});
after(() => browser.close());

/** Opens an empty page on a server that has the installed package. */
async function openPlainPage() {
  const { origin, requests } = await serve(".");
  writeFileSync("plain.html", '<!doctype html><link rel="icon" href="data:,">');
  const page = await browser.newPage();
  await page.goto(`${origin}/plain.html`);
  return { page, requests };
}

for (const [name, backend] of Object.entries({ simd: "simd128", scalar: "scalar" })) {
  test(`the vectors without a bundler, on ${backend}`, async () => {
    const { page, requests } = await openPlainPage();
    if (name === "scalar") await page.evaluate("void (WebAssembly.validate = () => false)");
    const result = await page.evaluate(async (folder) => {
      const k12 = await import(`${folder}/index.js`);
      const { checkVectors } = await import("/test/vectors.js");
      const table = await (await fetch("/test/page/vectors.tsv")).text();
      await k12.init();
      return { rows: await checkVectors(k12, table), backend: k12.backend() };
    }, PACKAGE);
    assert.deepEqual(result, { rows: ROWS, backend });
    const modules = requests.filter((request) => request.endsWith(".wasm"));
    assert.deepEqual(modules, [`GET ${PACKAGE}/${name}.wasm`]);
  });
}

test("a missing file is named, and a ready module works where fetching is forbidden", async () => {
  const { page } = await openPlainPage();
  const result = await page.evaluate(async (folder) => {
    const k12 = await import(`${folder}/index.js`);
    const missing = await k12.init("/gone.wasm").catch(String);
    const module = await WebAssembly.compile(await (await fetch(`${folder}/simd.wasm`)).bytes());

    const policy = document.createElement("meta");
    policy.httpEquiv = "Content-Security-Policy";
    policy.content = "default-src 'none'; script-src 'wasm-unsafe-eval'";
    document.head.append(policy);
    const forbidden = await k12.init().catch(String);
    await k12.init(module);
    return { missing, forbidden, hex: k12.kt128("", { length: 4 }).toHex() };
  }, PACKAGE);
  assert.match(result.missing, /could not load \/gone\.wasm.*404/);
  assert.match(result.forbidden, /could not load .*simd\.wasm/);
  assert.equal(result.hex, "1ac2d450");
});

async function runVectorsAt(url) {
  const page = await browser.newPage();
  await page.goto(url);
  assert.deepEqual(await page.evaluate("runVectors()"), { rows: ROWS, backend: "simd128" });
}

/** No configuration but the folder, and a logger that keeps warnings. */
function viteConfig(warnings) {
  const keep = (message) => warnings.push(message);
  const customLogger = { ...createLogger("silent"), warn: keep, warnOnce: keep };
  return { root: "test/page", configFile: false, logLevel: "warn", customLogger };
}

test("the vectors in a Vite build", async () => {
  const warnings = [];
  await build(viteConfig(warnings));
  await runVectorsAt(`${(await serve("test/page/dist")).origin}/index.html`);
  assert.deepEqual(warnings, []);
});

test("the vectors on Vite's development server", async () => {
  const warnings = [];
  const options = { host: "127.0.0.1", fs: { allow: [process.cwd()] } };
  const server = await createServer({ ...viteConfig(warnings), server: options });
  try {
    await server.listen();
    await runVectorsAt(server.resolvedUrls.local[0]);
  } finally {
    await server.close();
  }
  assert.deepEqual(warnings, []);
});
