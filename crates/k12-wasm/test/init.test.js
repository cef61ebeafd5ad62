// Each case needs a package that is not yet loaded, so each runs in a process of its own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

/**
 * @typedef {object} Context
 * @property {any} assert
 * @property {any} k12
 * @property {(name: string) => URL} url
 * @property {(name: string) => Uint8Array<ArrayBuffer>} bytes
 */

/**
 * @param {string} name
 * @param {(context: Context) => unknown} body
 */
function inNewProcess(name, body) {
  const program = `
    import assert from "node:assert/strict";
    import { readFileSync } from "node:fs";
    import * as k12 from "k12-wasm";
    const url = (name) => new URL(import.meta.resolve("k12-wasm/" + name + ".wasm"));
    await (${body})({ assert, k12, url, bytes: (name) => readFileSync(url(name)) });
    console.log(Buffer.from(k12.kt128("", { length: 4 })).toString("hex"));`;
  test(name, () => {
    const args = ["--input-type=module", "--eval", program];
    assert.equal(execFileSync(process.execPath, args, { encoding: "utf8" }), "1ac2d450\n");
  });
}

inNewProcess("a call before init says so", async ({ assert, k12 }) => {
  const error = { name: "Error", message: /call `await init\(\)` first/ };
  const loading = k12.init();
  assert.throws(() => k12.kt128(""), error);
  assert.throws(() => k12.hopmac128("", ""), error);
  assert.throws(() => new k12.TurboShake128(), error);
  assert.throws(() => k12.Kt128.importState(new Uint8Array(1)), error);
  assert.throws(() => k12.backend(), error);
  await assert.rejects(k12.hashStream(new Blob([])), error);
  await loading;
});

inNewProcess("further calls change nothing", async ({ assert, k12, url }) => {
  await Promise.all([k12.init(), k12.init()]);
  const hasher = new k12.Kt128().update("abc");
  await k12.init(url("scalar"));
  assert.equal(k12.backend(), "simd128");
  assert.deepEqual(hasher.digest(), k12.kt128("abc"));
});

inNewProcess("a ready module needs no compiling or fetching", async ({ assert, k12, bytes }) => {
  const module = new WebAssembly.Module(bytes("scalar"));
  globalThis.fetch = WebAssembly.compile = WebAssembly.validate = () => assert.fail("forbidden");
  await k12.init(module);
  assert.equal(k12.backend(), "scalar");
});

inNewProcess("initSync", ({ assert, k12 }) => {
  assert.equal(k12.initSync(), undefined);
  assert.equal(k12.backend(), "simd128");
});

inNewProcess("initSync with bytes, after failures", ({ assert, k12, bytes, url }) => {
  assert.throws(() => k12.initSync(url("simd")), /^TypeError: initSync takes .*, not URL/);
  assert.throws(() => k12.initSync(new Uint8Array(8)), { name: "CompileError" });
  k12.initSync(bytes("scalar"));
  k12.initSync();
  assert.equal(k12.backend(), "scalar");
});

inNewProcess("initSync while init is under way", async ({ assert, k12, url }) => {
  const loading = k12.init(url("scalar"));
  k12.initSync();
  const hasher = new k12.Kt128().update("abc");
  await loading;
  assert.equal(k12.backend(), "simd128");
  assert.deepEqual(hasher.digest(), k12.kt128("abc"));
});

inNewProcess("import and require share one instance", async ({ k12 }) => {
  const { createRequire } = await import("node:module");
  await createRequire(import.meta.url)("k12-wasm").init();
  k12.backend();
});

inNewProcess("bytes", ({ k12, bytes }) => k12.init(bytes("simd")));

inNewProcess("a file URL", ({ k12, url }) => k12.init(url("scalar").href));

inNewProcess("a failure names its cause, and can be retried", async ({ assert, k12, url }) => {
  await assert.rejects(k12.init(5), { name: "TypeError", message: /not number/ });
  await assert.rejects(k12.init(new URL("gone.wasm", url("simd"))), /gone\.wasm.*ENOENT/);
  await assert.rejects(k12.init(new Uint8Array(8)), { name: "CompileError" });
  await assert.rejects(k12.init(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)), /not another module/);
  await assert.rejects(k12.init(url("sha3-simd")), /not another module/);
  await k12.init();
});
