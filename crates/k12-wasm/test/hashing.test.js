import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import * as noble from "@noble/hashes/sha3-addons.js";
import * as k12 from "k12-wasm";
import { UNKEYED } from "./setup.js";
import { VECTORS } from "./tables.js";
import { checkVectors, pattern, ROWS } from "./vectors.js";

const WINDOW = 65536;

test("every vector, by function, batch, hasher, reader and stream", async () => {
  assert.equal(await checkVectors(k12, VECTORS), ROWS);
});

test("options may be left out, empty or undefined", () => {
  const lengths = { kt128: 32, kt256: 64, m14: 64, turboshake128: 32, turboshake256: 64 };
  for (const [name, hash, Hasher] of UNKEYED) {
    const expected = hash("abc", { length: lengths[name] });
    const blank = { length: undefined, customization: undefined, domain: undefined };
    for (const options of [undefined, {}, blank]) {
      assert.deepEqual(hash("abc", options), expected);
      assert.deepEqual(new Hasher(options).update("abc").digest(options), expected);
    }
  }
  assert.deepEqual(k12.turboshake128("abc"), k12.turboshake128("abc", { domain: 0x1f }));
  assert.deepEqual(k12.hopmac128("key", "abc"), k12.hopmac128("key", "abc", { length: 32 }));
  assert.deepEqual(k12.hopmac256("key", "abc"), k12.hopmac256("key", "abc", { length: 64 }));
  assert.deepEqual(k12.kt128("abc", { length: 0 }), new Uint8Array(0));
});

test("any buffer or view stands for its own bytes", () => {
  const { buffer } = pattern(100);
  const bytes = new Uint8Array(buffer.slice(16, 48));
  const shared = new SharedArrayBuffer(32);
  new Uint8Array(shared).set(bytes);
  const foreign = runInNewContext("Uint8Array.from(bytes)", { bytes });
  const forms = [
    ...[bytes.buffer, shared, new Uint8Array(shared), foreign, foreign.buffer],
    ...[new Uint8Array(buffer, 16, 32), Buffer.from(buffer, 16, 32), new DataView(buffer, 16, 32)],
    ...[new Int16Array(buffer, 16, 16), new Float64Array(buffer, 16, 4)],
    new BigUint64Array(buffer, 16, 4),
  ];
  const expected = k12.hopmac128(bytes, bytes, { customization: bytes });
  for (const form of forms) {
    assert.deepEqual(k12.kt128(form), noble.kt128(bytes, { dkLen: 32 }));
    assert.deepEqual(
      new k12.HopMac128(form).update(form).digest({ customization: form }),
      expected,
    );
  }
});

test("a string is its UTF-8, wherever the window cuts it", () => {
  const texts = [
    "",
    "é€😀",
    "lone \ud83d",
    "€".repeat(21845),
    "€".repeat(21846),
    "é😀".repeat(50000),
  ];
  for (let before = WINDOW - 4; before <= WINDOW; before++) texts.push(`${"a".repeat(before)}😀b`);
  for (const text of texts) {
    const bytes = Buffer.from(text);
    assert.deepEqual(k12.kt128(text), k12.kt128(bytes));
    assert.equal(new k12.Kt128().update(text).count, bytes.length);
    assert.deepEqual(
      k12.hopmac128(text, text, { customization: text }),
      k12.hopmac128(bytes, bytes, { customization: bytes }),
    );
  }
});

test("messages, customization strings, keys and outputs around the window's length", () => {
  const lengths = [1, WINDOW - 1, WINDOW, WINDOW + 1, 2 * WINDOW + 5];
  for (const first of lengths) {
    for (const length of [0, ...lengths]) {
      const [message, customization] = [pattern(first), pattern(length).reverse()];
      const options = { dkLen: first, personalization: customization };
      const expected = noble.kt128(message, options);
      assert.deepEqual(k12.kt128(message, { length: first, customization }), expected);
      const hasher = new k12.Kt128().update(message);
      assert.deepEqual(hasher.digest({ length: first, customization }), expected);
      assert.deepEqual(hasher.reader({ customization }).read(first), expected);

      const tag = noble.HopMAC128(message, pattern(3), customization, 32);
      assert.ok(new k12.HopMac128(message).update(pattern(3)).verify(tag, { customization }));
    }
  }
});

test("an output owns its buffer, and later calls leave it alone", () => {
  for (const length of [32, 1000, 100000]) {
    const output = k12.kt128("first", { length });
    const copy = output.slice();
    k12.kt128("second", { length });
    assert.deepEqual(output, copy);
    assert.equal(output.buffer.byteLength, length);
  }
});

test("a hasher goes on after a digest, and clones, counts and resets", () => {
  const start = pattern(20000);
  /** @type {[(data: k12.Data) => Uint8Array, k12.Kt128 | k12.TurboShake128 | k12.HopMac128][]} */
  const cases = [
    [(data) => k12.turboshake256(data, { domain: 5 }), new k12.TurboShake256({ domain: 5 })],
    [(data) => k12.hopmac128("key", data), new k12.HopMac128("key")],
    [(data) => k12.hopmac256("key", data), new k12.HopMac256("key")],
  ];
  for (const [, hash, Hasher] of UNKEYED) cases.push([hash, new Hasher()]);
  for (const [hash, hasher] of cases) {
    hasher.update(start.subarray(0, 9000)).update(start.subarray(9000));
    const [clone, reader, digest] = [hasher.clone(), hasher.reader(), hasher.digest()];
    assert.deepEqual(digest, hash(start));
    assert.deepEqual(hasher.update("a").digest(), hash(Buffer.concat([start, Buffer.from("a")])));
    assert.equal(hasher.count, 20001);
    assert.deepEqual(hasher.reset().update("b").digest(), hash("b"));
    hasher.free();

    assert.equal(clone.constructor, hasher.constructor);
    assert.deepEqual(clone.digest(), digest);
    assert.deepEqual(reader.read(digest.length), digest);
  }
});

test("verify accepts only the whole tag of this key, message and customization string", () => {
  for (const HopMac of [k12.HopMac128, k12.HopMac256]) {
    const mac = new HopMac("key").update("message");
    const tag = mac.digest();
    assert.equal(mac.verify(tag), true);
    assert.equal(mac.verify(tag, { customization: "other" }), false);
    assert.equal(new HopMac("other").update("message").verify(tag), false);
    for (const length of [0, 16, tag.length - 1, tag.length + 1]) {
      assert.equal(mac.verify(mac.digest({ length })), false);
    }
    for (let flipped = 0; flipped < tag.length; flipped++) {
      assert.equal(mac.verify(tag.map((byte, index) => byte ^ Number(index === flipped))), false);
    }
  }
});
