import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import * as k12 from "k12-wasm";
import { memories, memoryLength } from "./setup.js";
import { pattern } from "./vectors.js";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

/** The second piece makes a hasher allocate its staging buffer. */
const PIECES = [pattern(9000), pattern(100)];

function busyHasher() {
  return new k12.Kt128().update(PIECES[0]).update(PIECES[1]);
}

test("long input and long output take no memory in the module", async () => {
  const work = async (/** @type {number} */ length) => {
    const bytes = new Uint8Array(length);
    k12.kt128(bytes, { length });
    k12.hopmac256("key", "é".repeat(length));
    await k12.hashStream(new Blob([bytes]));
  };
  await work(100000);
  const before = memoryLength();
  await work(16 << 20);
  assert.equal(memoryLength(), before);
});

test("freeing returns all that was taken, also after an error", async () => {
  const work = async () => {
    const hasher = busyHasher();
    const state = hasher.exportState();
    const objects = [hasher, hasher.clone(), hasher.reader(), k12.Kt128.importState(state)];
    for (const object of objects) object.free();
    k12.hopmac128(new Uint8Array(70000), "");
    assert.throws(() => k12.M14.importState(state));
    await assert.rejects(k12.hashStream(new Blob([]), { signal: AbortSignal.abort() }));
  };
  await work();
  const before = memoryLength();
  for (let count = 0; count < 2000; count++) await work();
  assert.equal(memoryLength(), before);
});

test("forgotten hashers and readers are freed", async () => {
  const forgetMany = async () => {
    for (let count = 0; count < 2000; count++) busyHasher().reader();
    for (let turn = 0; turn < 3; turn++) {
      collectGarbage();
      await setTimeout(10);
    }
  };
  const start = memoryLength();
  await forgetMany();
  const afterOne = memoryLength();
  assert.ok(afterOne > start);
  for (let round = 0; round < 8; round++) await forgetMany();
  assert.ok(memoryLength() - afterOne < afterOne - start);
});

test("a thousand live hashers share one instance", () => {
  const message = pattern(21000);
  const hashers = Array.from({ length: 1000 }, () => new k12.Kt128());
  for (let start = 0; start < 20000; start += 5000) {
    for (const [index, hasher] of hashers.entries()) {
      hasher.update(message.subarray(index + start, index + start + 5000));
    }
  }
  for (const [index, hasher] of hashers.entries()) {
    assert.deepEqual(hasher.digest(), k12.kt128(message.subarray(index, index + 20000)));
    hasher.free();
  }
  assert.equal(memories.length, 1);
});

test("memory grows in a few large steps, since each costs as much as all before it", () => {
  const lengths = new Set();
  const hashers = Array.from({ length: 10000 }, () => new k12.Kt128().update(PIECES[0]));
  for (const hasher of hashers) {
    hasher.update(PIECES[1]);
    lengths.add(memoryLength());
  }
  for (let count = 0; count < 10000; count++) {
    hashers.push(hashers[count].clone());
    lengths.add(memoryLength());
  }
  for (const hasher of hashers) hasher.free();
  assert.ok(lengths.size < 50, `it took ${lengths.size} steps`);
});

test("full memory is an ordinary error, which freeing cures", () => {
  // Pages that nothing touches cost nothing. The last few test addresses above 2³¹.
  memories[0].grow(65536 - 16 - memoryLength() / 65536);
  const full = { name: "Error", message: /memory is full/ };
  /** @type {k12.Kt128[]} */
  const hashers = [];
  assert.throws(() => {
    for (;;) hashers.push(busyHasher());
  }, full);
  const last = hashers[hashers.length - 1];
  assert.throws(() => last.clone(), full);
  assert.throws(() => last.digest({ customization: new Uint8Array(1 << 20) }), full);

  const expected = k12.kt128(Buffer.concat(PIECES));
  assert.deepEqual(last.digest(), expected);
  for (const hasher of hashers) hasher.free();
  assert.deepEqual(busyHasher().digest(), expected);
});
