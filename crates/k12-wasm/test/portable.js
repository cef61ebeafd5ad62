// What every toolchain, runtime and browser must pass. It is given the package, since how that is
// imported is the point, and uses nothing of Node's.

import { INDEX, MODES, VECTORS } from "./tables.js";
import { checkVectors, hex, parseCell, pattern } from "./vectors.js";

/** @typedef {typeof import("k12-wasm")} K12 */
/** @typedef {typeof import("k12-wasm/sha3")} Sha3 */
/** @typedef {typeof import("k12-wasm/ranges")} Ranges */

/** @type {(what: string, found: unknown, expected: unknown) => void} */
function same(what, found, expected) {
  if (found !== expected) throw new Error(`${what}: found ${found}, expected ${expected}`);
}

/** @type {(what: string, action: () => unknown, error: RegExp) => Promise<void>} */
async function fails(what, action, error) {
  const outcome = await (async () => action())().then(() => "no error", String);
  if (!error.test(outcome)) throw new Error(`${what}: ${outcome}`);
}

/** @param {K12} k12 */
function checkText(k12) {
  const text = "a\x7f\x80é\u07ff\u0800€\uffff😀\u{10ffff}\udc00\ud83d";
  const utf8 = "617fc280c3a9dfbfe0a080e282acefbfbff09f9880f48fbfbfefbfbdefbfbd";
  // The longer is cut by the window, at a different place in the text each time.
  for (const count of [1, 30000]) {
    const [string, bytes] = [text.repeat(count), k12.fromHex(utf8.repeat(count))];
    const expected = hex(k12.kt128(bytes, { customization: bytes }));
    same("text", k12.toHex(k12.kt128(string, { customization: string })), expected);
    same("text in a batch", hex(k12.hashMany(["", string])[1]), hex(k12.kt128(bytes)));
  }
}

/** @param {K12} k12 */
async function checkSources(k12) {
  const message = pattern(9000001);
  const expected = hex(k12.kt128(message));
  const blob = new Blob([message.subarray(0, 5), message.subarray(5)]);
  same("a Blob of several slices", hex(await k12.hashStream(blob)), expected);
  same("a slice", hex(await k12.hashStream(blob.slice(3))), hex(k12.kt128(message.subarray(3))));
  const endless = { [Symbol.asyncIterator]: () => ({ next: async () => ({ value: "" }) }) };
  const signal = AbortSignal.timeout(30);
  await fails("empty chunks", () => k12.hashStream(endless, { signal }), /TimeoutError/);

  // Jest's jsdom has no web streams.
  if (typeof ReadableStream === "undefined") return;
  const sources = {
    "a response": () => /** @type {ReadableStream} */ (new Response(message).body),
    "a stream": () =>
      new ReadableStream({
        start(controller) {
          controller.enqueue(message);
          controller.close();
        },
      }),
  };
  for (const [name, open] of Object.entries(sources)) {
    const [hashed, cancelled, read] = [open(), open(), open()];
    same(name, hex(await k12.hashStream(hashed)), expected);
    await cancelled.cancel();
    const reader = read.getReader();
    await reader.read();
    reader.releaseLock();
    for (const [state, stream] of Object.entries({ hashed, cancelled, read })) {
      await fails(`${name}, ${state}`, () => k12.hashStream(stream), /^TypeError.*already been/);
    }
  }
}

/** @param {Sha3} sha3 */
function checkSha3(sha3) {
  const rows = [...MODES.matchAll(/^(sha3|keccak)\t(\d+) (\S+)\thex:(\w+)/gm)];
  same("rows for SHA-3", rows.length, 20);
  for (const [row, family, bits, cell, expected] of rows) {
    const algorithm = /** @type {"sha3_256"} */ (`${family === "sha3" ? "sha3_" : family}${bits}`);
    const message = parseCell(cell);
    same(row, hex(sha3[algorithm](message)), expected);
    same(row, hex(sha3.hashMany(["other", message], { algorithm })[1]), expected);
  }
}

/** @type {(k12: K12, ranges: Ranges) => Promise<void>} */
async function checkRanges(k12, { Index, fromHex }) {
  const [file, stored] = [pattern(32868), fromHex(INDEX)];
  const index = Index.open(stored, "kt128", k12.kt128(file));
  index.verify(0, file);
  file[20000] ^= 1;
  await fails("damage", () => index.verify(0, file), /^DamagedError: bytes 16384-24575 /);
  await fails("a digest", () => Index.open(stored, "kt128", k12.kt128(file)), /does not lead/);
}

/**
 * Throws at the first fault, and otherwise tells what it ran.
 * @param {{ k12: K12, sha3: Sha3, ranges: Ranges }} entries
 * @param {{ isSync?: boolean, isBrief?: boolean }} [options]
 */
export async function check({ k12, sha3, ranges }, { isSync = false, isBrief = true } = {}) {
  for (const entry of [k12, sha3, ranges]) {
    const use = "hashMany" in entry ? () => entry.hashMany([]) : entry.backend;
    await fails("before init", use, /not ready/);
    if (isSync) entry.initSync();
    else await entry.init();
  }
  same("the back ends", sha3.backend(), k12.backend());
  checkSha3(sha3);
  await checkRanges(k12, ranges);
  const rows = await checkVectors(k12, VECTORS, isBrief);
  checkText(k12);
  await checkSources(k12);
  const restore = () => k12.Kt128.importState(new k12.M14().exportState());
  await fails("a message from Rust", restore, /the saved state is for M14, not KT128$/);
  return `${rows} vectors on ${k12.backend()}`;
}
