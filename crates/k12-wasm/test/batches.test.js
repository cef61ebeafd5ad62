import assert from "node:assert/strict";
import { test } from "node:test";
import { hashMany, kt128 } from "k12-wasm";
import { UNKEYED, untyped } from "./setup.js";
import { pattern } from "./vectors.js";

const WINDOW = 65536;
const bytes = pattern(3 * WINDOW);

/** @param {number[]} lengths */
function messagesOf(lengths) {
  return lengths.map((length, index) => bytes.subarray(index % 251, (index % 251) + length));
}

/** @type {(count: number, length: (index: number) => number) => number[]} */
const series = (count, length) => Array.from({ length: count }, (_, index) => length(index));

const BATCHES = [
  ...[0, 1, 2, 63, 64, 65, 1001].map((count) => series(count, () => 64)),
  series(400, (index) => index),
  series(40, (index) => (index * 7919) % 20000),
  series(40, (index) => (index % 2 === 0 ? 0 : 0.75 * WINDOW - 30 + index)),
  [5, 2 * WINDOW, 0, 8192, 8191, WINDOW, 7],
].map(messagesOf);

for (const [algorithm, hash] of UNKEYED) {
  test(`a batch of ${algorithm} equals a loop`, () => {
    const other = algorithm.startsWith("turbo") ? { domain: 6 } : { customization: "other" };
    for (const options of [{}, { length: 200, ...other }]) {
      for (const messages of BATCHES) {
        const expected = messages.map((message) => hash(message, options));
        assert.deepEqual(hashMany(messages, { algorithm, ...options }), expected);
      }
    }
  });
}

test("outputs and customization strings around the window's length", () => {
  const messages = messagesOf([0, 3, 0, 100, 9000]);
  for (const size of [0, 1, 8192, 8193, 0.75 * WINDOW - 7, 0.75 * WINDOW - 6, WINDOW, WINDOW + 1]) {
    for (const options of [{ length: size }, { customization: pattern(size) }]) {
      const expected = messages.map((message) => kt128(message, options));
      assert.deepEqual(hashMany(messages, options), expected);
      assert.deepEqual(hashMany([], options), []);
    }
  }
});

test("messages may be of any kind, and each digest owns its buffer", () => {
  const view = new DataView(bytes.buffer, 3, 9);
  const messages = ["", "é€😀", "\ud83d", "€".repeat(16000), view, new ArrayBuffer(4), "z"];
  const digests = hashMany(messages);
  assert.deepEqual(
    digests,
    messages.map((message) => kt128(message)),
  );
  for (const digest of digests) assert.equal(digest.buffer.byteLength, 32);
});

test("an array that hashes when it is read", () => {
  const messages = new Proxy(["a", "b"], {
    get: (target, key) => kt128("noise".repeat(9)) && Reflect.get(target, key),
  });
  assert.deepEqual(hashMany(messages), [kt128("a"), kt128("b")]);
});

test("bad arguments", () => {
  const cases = [
    ["ab", {}, /^messages must be an array, not string/],
    [bytes, {}, /^messages must be an array, not Uint8Array/],
    [["a", 5], {}, /^messages\[1\] must be a string.*not number/],
    [new Array(2), {}, /^messages\[0\] must be .*not undefined/],
    [[], { algorithm: "sha3_256" }, /^algorithm must be one of kt128, /],
    [[], { domain: 1 }, /^unknown option "domain"/],
    [[], { algorithm: "turboshake128", customization: "a" }, /^unknown option "customization"/],
    [[], { length: -1 }, /^length must be/],
  ];
  for (const [messages, options, message] of untyped(cases)) {
    assert.throws(() => hashMany(messages, options), { message });
  }
});
