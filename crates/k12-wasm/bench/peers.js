// Times the built package beside its peers, in one process. `make bench-wasm` runs it.
// With the argument `scalar`, it times the module for engines without SIMD.

import { deepStrictEqual } from "node:assert";
import { createHash, randomBytes } from "node:crypto";
import { cpus } from "node:os";
import * as noble from "@noble/hashes/sha3-addons.js";
import { createBLAKE3 } from "hash-wasm";
import * as k12 from "../../../target/npm/package/index.js";

/** @typedef {(message: Uint8Array) => Uint8Array} Hash */

const ROUNDS = 40;
const TURN_MILLISECONDS = 5;
const SIZES = { "64 B": 64, "1 KiB": 1024, "64 KiB": 64 << 10, "16 MiB": 16 << 20 };

const scalar = new URL("../../../target/npm/package/scalar.wasm", import.meta.url);
await k12.init(process.argv[2] === "scalar" ? scalar : undefined);
// Reusing one hasher is hash-wasm's fastest way, and its only synchronous one.
const blake3 = await createBLAKE3();

/** @type {Record<string, Hash>} */
const CONTENDERS = {
  "k12-wasm KT128": (message) => k12.kt128(message),
  "noble KT128": (message) => noble.kt128(message, { dkLen: 32 }),
  "hash-wasm BLAKE3": (message) => blake3.init().update(message).digest("binary"),
  "node:crypto SHA-256": (message) => createHash("sha256").update(message).digest(),
};

/**
 * Nanoseconds a call.
 * @param {Hash} hash
 * @param {Uint8Array} message
 * @param {number} calls
 */
function time(hash, message, calls) {
  const start = performance.now();
  for (let call = 0; call < calls; call++) hash(message);
  return ((performance.now() - start) * 1e6) / calls;
}

/** @param {string[]} cells */
function printRow(cells) {
  console.log(`| ${cells.join(" | ")} |`);
}

const rows = Object.entries(SIZES).map(([label, size]) => {
  const message = new Uint8Array(randomBytes(size));
  deepStrictEqual(k12.kt128(message), noble.kt128(message, { dkLen: 32 }));
  const entries = Object.values(CONTENDERS).map((hash) => ({ hash, best: time(hash, message, 1) }));
  return { label, message, entries };
});

// Every cell gets a turn in every round, so that a slow spell of the machine spoils none.
for (let round = 0; round < ROUNDS; round++) {
  for (const { message, entries } of rows) {
    for (const entry of entries) {
      const calls = Math.ceil((TURN_MILLISECONDS * 1e6) / entry.best);
      entry.best = Math.min(entry.best, time(entry.hash, message, calls));
    }
  }
}

console.log(`Node ${process.version}, ${cpus()[0]?.model}, back end ${k12.backend()}\n`);
const heading = ["Message", ...Object.keys(CONTENDERS), "Speed over noble"];
printRow(heading);
printRow(heading.map(() => "---"));
for (const { label, message, entries } of rows) {
  const [ours = Number.NaN, nobles = Number.NaN] = entries.map(({ best }) => best);
  const cells = entries.map(({ best }) =>
    message.length < 1024
      ? `${best.toFixed(0)} ns`
      : `${((message.length / best) * 1000).toFixed(0)} MB/s`,
  );
  printRow([label, ...cells, `${(nobles / ours).toFixed(1)} ×`]);
}
