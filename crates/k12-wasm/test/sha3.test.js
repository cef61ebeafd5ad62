import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import * as noble from "@noble/hashes/sha3.js";
import * as k12 from "k12-wasm";
import * as sha3 from "k12-wasm/sha3";
import { load, untyped } from "./setup.js";
import { pattern } from "./vectors.js";

const isReady = await sha3.hashStream(new Blob([])).catch(String);
await load(sha3);

/** @type {(name: string, outputLength?: number) => (message: Uint8Array) => Uint8Array} */
const openssl = (name, outputLength) => (message) =>
  new Uint8Array(
    createHash(name, outputLength ? { outputLength } : {})
      .update(message)
      .digest(),
  );

const FUNCTIONS = /** @type {const} */ ([
  ["sha3_224", sha3.Sha3_224, openssl("sha3-224")],
  ["sha3_256", sha3.Sha3_256, openssl("sha3-256")],
  ["sha3_384", sha3.Sha3_384, openssl("sha3-384")],
  ["sha3_512", sha3.Sha3_512, openssl("sha3-512")],
  ["keccak224", sha3.Keccak224, noble.keccak_224],
  ["keccak256", sha3.Keccak256, noble.keccak_256],
  ["keccak384", sha3.Keccak384, noble.keccak_384],
  ["keccak512", sha3.Keccak512, noble.keccak_512],
  ["shake128", sha3.Shake128, openssl("shake128", 32)],
  ["shake256", sha3.Shake256, openssl("shake256", 64)],
]);

const lengths = [...Array(340).keys(), 65535, 65536, 65537, 200000];
const messages = lengths.map(pattern);

for (const [algorithm, Hasher, peer] of FUNCTIONS) {
  test(`${algorithm} agrees with a peer, by function, batch, hasher and stream`, async () => {
    const expected = messages.map((message) => peer(message));
    const found = messages.map((message) => sha3[algorithm](message));
    assert.deepEqual(found, expected);
    assert.deepEqual(sha3.hashMany(messages, { algorithm }), expected);
    const same = Array(131).fill(messages[64]);
    assert.deepEqual(sha3.hashMany(same, { algorithm }), Array(131).fill(expected[64]));

    const long = pattern(200000);
    const hasher = new Hasher().update(long.subarray(0, 100));
    const clone = hasher.clone();
    assert.deepEqual(hasher.digest(), expected[100]);
    await hasher.updateStream(new Blob([long.subarray(100)]));
    assert.deepEqual([hasher.digest(), hasher.count], [expected.at(-1), 200000]);
    assert.deepEqual([clone.digest(), clone.count], [expected[100], 100]);
    assert.deepEqual([hasher.reset().digest(), hasher.count], [expected[0], 0]);
    assert.deepEqual(await sha3.hashStream(new Blob([long]), { algorithm }), expected.at(-1));
  });
}

test("SHAKE gives output of any length", () => {
  const few = messages.slice(165, 170);
  for (const [algorithm, Hasher] of /** @type {const} */ ([FUNCTIONS[8], FUNCTIONS[9]])) {
    for (const length of [1, 136, 169, 5000, 70000]) {
      const expected = few.map(openssl(algorithm, length));
      assert.deepEqual(sha3.hashMany(few, { algorithm, length }), expected);
      assert.deepEqual(sha3[algorithm](few[0], { length }), expected[0]);
      const reader = new Hasher().update(few[0]).reader();
      assert.deepEqual(
        Uint8Array.from([...reader.read(1), ...reader.read(length - 1)]),
        expected[0],
      );
    }
  }
});

test("the default algorithm is SHA3-256", async () => {
  assert.deepEqual(sha3.hashMany(["a", "b"])[1], sha3.sha3_256("b"));
  assert.deepEqual(await sha3.hashStream(new Blob(["b"])), sha3.sha3_256("b"));
});

test("an option that would have no effect", () => {
  const calls = [
    () => sha3.sha3_256("", untyped({ length: 16 })),
    () => new sha3.Keccak256().digest(untyped({ length: 16 })),
    () => sha3.hashMany([], { algorithm: "keccak256", length: 16 }),
    () => sha3.shake128("", untyped({ customization: "a" })),
    () => new sha3.Shake256(untyped({ length: 16 })),
  ];
  for (const call of calls) assert.throws(call, /^TypeError: unknown option/);
  assert.equal("reader" in new sha3.Sha3_256(), false);
});

test("each entry point has its own init and its own memory", () => {
  assert.match(String(isReady), /k12-wasm\/sha3 is not ready/);
  const [kt, keccak] = [new k12.Kt128(), new sha3.Keccak256()];
  for (const piece of ["a", "b"]) for (const hasher of [kt, keccak]) hasher.update(piece);
  assert.deepEqual([kt.digest(), keccak.digest()], [k12.kt128("ab"), sha3.keccak256("ab")]);
});
