// `Bun.file` gives a Blob whose size is not always that of its bytes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import * as k12 from "k12-wasm";
import * as ranges from "k12-wasm/ranges";
import * as sha3 from "k12-wasm/sha3";
import { check } from "../portable.js";
import { pattern } from "../vectors.js";

/** @type {(path: string) => Blob} */
const file = Reflect.get(globalThis, "Bun").file;
const verdict = await check({ k12, sha3, ranges }, { isSync: true });

const message = pattern(9000001);
writeFileSync("bun.bin", message);
assert.deepEqual(await k12.hashStream(file("bun.bin")), k12.kt128(message));
assert.deepEqual(await k12.hashStream(file("bun.bin").slice(7)), k12.kt128(message.subarray(7)));
await assert.rejects(k12.hashStream(file("missing")), { code: "ENOENT" });
if (process.platform === "linux") {
  const expected = k12.kt128(readFileSync("/proc/version"));
  assert.deepEqual(await k12.hashStream(file("/proc/version")), expected);
}

const program = `
  import { hashStream, init, toHex } from "k12-wasm";
  await init();
  console.log(toHex(await hashStream(Bun.stdin)));`;
const piped = execFileSync(process.execPath, ["--no-install", "-e", program], { input: message });
assert.equal(String(piped).trim(), k12.toHex(k12.kt128(message)));
console.log(verdict);
