// Times the built package beside its peers, in one process. `make bench-wasm` runs it.
// The argument `scalar` times the modules for engines without SIMD. Any other picks tables by name.

import { deepStrictEqual } from "node:assert";
import { createHash, randomBytes } from "node:crypto";
import { createReadStream, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import * as noble from "@noble/hashes/sha3.js";
import * as nobleKt from "@noble/hashes/sha3-addons.js";
import { createBLAKE3, createKeccak, createSHA3 } from "hash-wasm";
import * as k12 from "../../../target/npm/package/index.js";
import * as sha3 from "../../../target/npm/package/sha3.js";
import { race } from "./race.js";

/** @typedef {(message: Uint8Array) => Uint8Array} Hash */

const chosen = process.argv.slice(2).filter((name) => name !== "scalar");

/** @param {string} prefix */
function module(prefix) {
  const url = new URL(`../../../target/npm/package/${prefix}scalar.wasm`, import.meta.url);
  return process.argv.includes("scalar") ? url : undefined;
}

/** @param {number} size */
function sizeName(size) {
  if (size < 1024) return `${size} B`;
  return size < 1 << 20 ? `${size >> 10} KiB` : `${size >> 20} MiB`;
}

/**
 * Reusing one hasher is hash-wasm's fastest way, and its only synchronous one.
 * @param {import("hash-wasm").IHasher} hasher
 * @returns {Hash}
 */
function reusing(hasher) {
  return (message) => hasher.init().update(message).digest("binary");
}

/**
 * One message for each of `hashes`, of which the first `same` must agree.
 * @param {string} name
 * @param {number} size
 * @param {Hash[]} hashes
 * @returns {import("./race.js").Row}
 */
function single(name, size, hashes, same = hashes.length) {
  const message = new Uint8Array(randomBytes(size));
  const digests = hashes.slice(0, same).map((hash) => k12.toHex(hash(message)));
  deepStrictEqual(new Set(digests).size, 1);
  return {
    label: `${name}, ${sizeName(size)}`,
    format: (ns) =>
      size < 1024 ? `${ns.toFixed(0)} ns` : `${((size / ns) * 1e3).toFixed(0)} MB/s`,
    runs: hashes.map((hash) => () => hash(message)),
  };
}

/**
 * A batch, beside a loop over each of `hashes` that keeps the digests too.
 * @param {string} name
 * @param {number} size
 * @param {(messages: Uint8Array[]) => Uint8Array[]} hashMany
 * @param {Hash[]} hashes
 * @returns {import("./race.js").Row}
 */
function batch(name, size, hashMany, hashes, count = 1000) {
  const messages = Array.from({ length: count }, () => new Uint8Array(randomBytes(size)));
  const loops = hashes.map((hash) => () => messages.map((message) => hash(message)));
  for (const loop of loops) deepStrictEqual(loop(), hashMany(messages));
  return {
    label: `${name}, ${count} of ${sizeName(size)}`,
    format: (ns) => `${(ns / count).toFixed(0)} ns`,
    runs: [() => hashMany(messages), ...loops],
  };
}

/**
 * @param {number} size
 * @returns {import("./race.js").Row}
 */
function hex(size) {
  const digest = k12.kt128("message", { length: size });
  const runs = [() => k12.toHex(digest), () => Buffer.from(digest).toString("hex")];
  deepStrictEqual(new Set(runs.map((run) => run())).size, 1);
  return { label: `toHex, ${sizeName(size)}`, format: (ns) => `${ns.toFixed(0)} ns`, runs };
}

/**
 * A cached file, read in pieces of `highWaterMark` bytes, beside its bytes in memory.
 * @param {number} highWaterMark
 * @returns {import("./race.js").Row}
 */
function file(highWaterMark) {
  const folder = mkdtempSync(join(tmpdir(), "k12-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  const [path, bytes] = [join(folder, "file"), randomBytes(64 << 20)];
  writeFileSync(path, bytes);
  return {
    label: `hashStream, 64 MiB in reads of ${sizeName(highWaterMark)}`,
    format: (ns) => `${((bytes.length / ns) * 1e3).toFixed(0)} MB/s`,
    runs: [() => k12.hashStream(createReadStream(path, { highWaterMark })), () => k12.kt128(bytes)],
  };
}

await Promise.all([k12.init(module("")), sha3.init(module("sha3-"))]);

/** @type {Hash[]} */
const KT128 = [k12.kt128, (message) => nobleKt.kt128(message, { dkLen: 32 })];
/** @type {Hash[]} */
const OTHERS = [
  reusing(await createBLAKE3()),
  (message) => createHash("sha256").update(message).digest(),
];

/** Ours, noble's and hash-wasm's, which has no SHAKE. @type {Record<string, Hash[]>} */
const SHA3 = {
  "SHA3-256": [sha3.sha3_256, noble.sha3_256, reusing(await createSHA3(256))],
  "Keccak-256": [sha3.keccak256, noble.keccak_256, reusing(await createKeccak(256))],
  SHAKE128: [sha3.shake128, (message) => noble.shake128(message, { dkLen: 32 })],
};

/** @param {Uint8Array[]} messages */
const keccak256Many = (messages) => sha3.hashMany(messages, { algorithm: "keccak256" });

/** @type {Record<string, () => import("./race.js").Table>} */
const TABLES = {
  kt128: () => ({
    title: "Message",
    columns: ["k12-wasm", "noble", "hash-wasm BLAKE3", "`node:crypto` SHA-256"],
    ratios: { "Over noble": [1] },
    rows: [64, 1024, 64 << 10, 16 << 20].map((size) =>
      single("KT128", size, [...KT128, ...OTHERS], 2),
    ),
  }),
  batches: () => ({
    title: "Each message",
    columns: ["`hashMany`", "Our own loop", "noble"],
    ratios: { "Over our loop": [1] },
    rows: [
      ...[64, 1024].map((size) => batch("KT128", size, k12.hashMany, KT128)),
      batch("KT128", 64, k12.hashMany, [k12.kt128], 100000),
    ],
  }),
  interfaces: () => ({
    title: "Work",
    columns: ["k12-wasm", "`Buffer`'s hex, or `kt128` in memory"],
    ratios: { "Over that": [1] },
    rows: [hex(32), hex(64), file(64 << 10), file(1 << 20)],
  }),
  sha3: () => ({
    title: "Message",
    columns: ["k12-wasm/sha3", "noble", "hash-wasm"],
    ratios: { "Over the faster": [1, 2] },
    rows: Object.entries(SHA3).flatMap(([name, hashes]) =>
      [64, 1 << 20].map((size) => single(name, size, hashes)),
    ),
  }),
  "sha3-batches": () => ({
    title: "Each message",
    columns: ["`hashMany`", "Our own loop", "noble", "hash-wasm"],
    ratios: { "Over our loop": [1], "Over the faster peer": [2, 3] },
    rows: [batch("Keccak-256", 64, keccak256Many, SHA3["Keccak-256"] ?? [])],
  }),
};

console.log(`Node ${process.version}, ${cpus()[0]?.model}, back end ${k12.backend()}`);
for (const name of chosen.length > 0 ? chosen : Object.keys(TABLES)) {
  const table = TABLES[name];
  if (!table) throw new Error(`choose from ${Object.keys(TABLES).join(", ")}, not ${name}`);
  await race(table());
}
