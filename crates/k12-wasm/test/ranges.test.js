// `k12-wasm/ranges`, with indexes that the real `k12sum` writes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import * as k12 from "k12-wasm";
import * as ranges from "k12-wasm/ranges";
import { load, memories, untyped } from "./setup.js";

await load(ranges);

const { DamagedError, Index } = ranges;
const CHUNK = 8192;

/** @param {number} length */
const noise = (length) => k12.kt128("noise", { length });

/** @type {(input: Uint8Array, algorithm?: string) => Buffer} */
const indexOf = (input, algorithm = "kt128") =>
  execFileSync(String(process.env.K12SUM), ["--index", "-a", algorithm], { input });

/** @param {Uint8Array} file */
const open = (file) => Index.open(indexOf(file), "kt128", k12.kt128(file));

test("each chunk verifies alone, for each algorithm and at each boundary", () => {
  for (const algorithm of /** @type {const} */ (["kt128", "kt256", "m14"])) {
    for (const length of [0, 1, CHUNK, CHUNK + 1, 2 * CHUNK, 17 * CHUNK - 1]) {
      const [file, options] = [noise(length), { customization: "é" }];
      const digest = k12[algorithm](file, options);
      const index = Index.open(indexOf(file, algorithm), algorithm, digest, options);
      assert.equal(index.fileLength, length);
      index.verify(0, file.buffer);
      for (let at = 0; at < length; at += CHUNK) {
        const { start, end } = index.cover(at, at + 1);
        assert.deepEqual([start, end], [at, Math.min(at + CHUNK, length)]);
        index.verify(start, file.subarray(start, end));
        file[end - 1] ^= 1;
        assert.throws(() => index.verify(start, file.subarray(start, end)), { start, end });
      }
    }
  }
});

test("the error has the first whole run of wrong chunks", () => {
  // This index and these runs are longer than the window.
  const file = noise(2000 * CHUNK + 9);
  const index = open(file);
  // biome-ignore format: a table
  const runs = [[0, 8], [9, 10], [12, 40], [48, 49], [1999, 2001]];
  for (const [first, last] of runs) {
    for (let chunk = first; chunk < last; chunk++) file[chunk * CHUNK] ^= 1;
  }
  let offset = 0;
  for (const [first, last] of runs) {
    const range = { start: first * CHUNK, end: Math.min(last * CHUNK, file.length) };
    assert.throws(() => index.verify(offset, file.subarray(offset)), new DamagedError(range));
    offset = range.end;
  }
});

test("a forged or damaged index, and each misuse, is refused with its cause", () => {
  const file = noise(20000);
  const [stored, digest, index] = [indexOf(file), k12.kt128(file), open(file)];
  const freed = open(file);
  freed[Symbol.dispose]();
  /** @type {[() => unknown, RegExp][]} */
  const cases = [
    [() => Index.open(indexOf(file.subarray(1)), "kt128", digest), /does not lead to this digest/],
    [() => Index.open(stored, "kt128", digest, { customization: "x" }), /does not lead/],
    [() => Index.open(stored.subarray(0, -1), "kt128", digest), /^Error: the index is cut short/],
    [() => Index.open(stored, "m14", digest), /the index is for KT128, not M14$/],
    [() => Index.open(stored, "kt128", digest.subarray(0, 15)), /under 16 bytes/],
    [() => Index.open(stored, untyped("turboshake128"), digest), /^TypeError: algorithm must/],
    [() => Index.open(stored, "kt128", untyped(k12.toHex(digest))), /^TypeError: digest must/],
    [() => Index.open(stored, "kt128", digest, untyped({ custom: "" })), /unknown option/],
    [() => new (untyped(Index))(stored), /use Index.open/],
    [() => index.verify(1000, file.subarray(1000, 9000)), /^RangeError.*take bytes 0-16383$/],
    [() => index.verify(9000, new Uint8Array()), /^RangeError.*take bytes 8192-16383$/],
    [() => index.verify(CHUNK, file), /^RangeError.*whose length is 20000$/],
    [() => index.verify(0, untyped("text")), /^TypeError: data must/],
    [() => index.verify(untyped(0n), file), /^TypeError: offset must be a number/],
    [() => index.verify(Number.NaN, file), /^RangeError: offset must/],
    [() => index.cover(-1, 0.5), /^RangeError: start must/],
    [() => freed.verify(0, file), /has been freed/],
  ];
  for (const [action, cause] of cases) assert.throws(action, cause);
  index.verify(0, file);
});

test("an index is a copy, and gives its memory back", () => {
  const file = noise(3000 * CHUNK);
  const [stored, digest] = [indexOf(file), k12.kt128(file)];
  const index = Index.open(stored, "kt128", digest);
  const sizes = Array.from({ length: 100 }, () => {
    Index.open(stored, "kt128", digest).free();
    return memories[1].buffer.byteLength;
  });
  assert.equal(sizes[99], sizes[9]);
  stored.fill(0);
  index.verify(0, file);
});

test("ranges that are fetched from a server that lies", async (context) => {
  const file = noise(10 * CHUNK);
  const server = createServer(({ url, headers }, response) => {
    const [first, last] = String(headers.range).slice("bytes=".length).split("-").map(Number);
    const shift = url === "/shifted" ? CHUNK : 0;
    response.writeHead(206).end(file.subarray(first + shift, last + 1 + shift));
  }).listen(0, "127.0.0.1");
  context.after(() => server.close());
  await once(server, "listening");

  const index = open(file);
  const { start, end } = index.cover(10000, 20000);
  /** @param {string} path */
  const fetchAndVerify = async (path) => {
    const url = `http://127.0.0.1:${untyped(server.address()).port}${path}`;
    const response = await fetch(url, { headers: { Range: `bytes=${start}-${end - 1}` } });
    index.verify(start, await response.arrayBuffer());
  };
  await fetchAndVerify("/honest");
  await assert.rejects(fetchAndVerify("/shifted"), { name: "DamagedError", start, end });
});
