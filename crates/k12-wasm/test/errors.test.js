import assert from "node:assert/strict";
import { test } from "node:test";
import * as typed from "k12-wasm";
import { untyped } from "./setup.js";
import { hex, pattern } from "./vectors.js";

// Nearly every call here is one that the types forbid.
const k12 = untyped(typed);

const EMPTY_DIGEST = "1ac2d450fc3b4205d19da7bfca1b37513c0803577ac7167f06fe2ce1f0ef39e5";

const hasher = new k12.Kt128();
const mac = new k12.HopMac128("key");

/**
 * Checks the error, and that it harmed neither the module nor the hasher.
 * @param {() => unknown} action
 * @param {string} name
 * @param {string | RegExp} message
 */
function refuses(action, name, message) {
  assert.throws(action, { name, message });
  assert.equal(hex(k12.kt128("")), EMPTY_DIGEST);
  assert.equal(hex(hasher.digest()), EMPTY_DIGEST);
}

test("data of a wrong type", () => {
  const cases = [
    [undefined, "undefined"],
    [null, "null"],
    [5, "number"],
    [[1, 2], "Array"],
    [{ length: 1, 0: 1 }, "Object"],
    [new Blob(["a"]), "Blob"],
    [Promise.resolve("a"), "Promise"],
  ];
  for (const [value, type] of cases) {
    const message = (/** @type {string} */ name) =>
      `${name} must be a string, an ArrayBuffer or a view of one, not ${type}`;
    refuses(() => k12.kt128(value), "TypeError", message("data"));
    refuses(() => hasher.update(value), "TypeError", message("data"));
    refuses(() => k12.hopmac128(value, ""), "TypeError", message("key"));
    refuses(() => new k12.HopMac256(value), "TypeError", message("key"));
    refuses(() => mac.verify(value), "TypeError", /^tag must be/);
    refuses(() => k12.Kt128.importState(value), "TypeError", /^state must be/);
    if (value !== undefined) {
      refuses(() => k12.m14("", { customization: value }), "TypeError", message("customization"));
    }
  }
  refuses(() => mac.verify(hex(mac.digest())), "TypeError", /^tag must be .*, not string/);
  refuses(() => k12.Kt128.importState("K12st"), "TypeError", /^state must be .*, not string/);
});

test("a detached buffer is not taken for an empty one", () => {
  const buffer = new ArrayBuffer(8);
  const forms = [buffer, new Uint8Array(buffer), new Uint32Array(buffer), new DataView(buffer)];
  structuredClone(buffer, { transfer: [buffer] });
  for (const form of forms) refuses(() => k12.kt128(form), "TypeError", /^data is detached/);
});

test("a view is not taken for an empty one when its buffer has shrunk below it", () => {
  const buffer = new (untyped(ArrayBuffer))(32, { maxByteLength: 32 });
  const views = [
    ...[new Uint8Array(buffer, 0, 16), new Uint8Array(buffer, 16), Buffer.from(buffer, 4, 8)],
    ...[new Uint32Array(buffer, 0, 4), new DataView(buffer, 0, 16), new DataView(buffer, 16)],
  ];
  const tracking = new Uint8Array(buffer);
  buffer.resize(8);
  for (const view of views) {
    const calls = [
      () => k12.kt128(view),
      () => k12.kt128("", { customization: view }),
      () => k12.hashMany(["a", view]),
      () => hasher.update(view),
      () => k12.hopmac128(view, ""),
      () => new k12.HopMac256(view),
      () => mac.verify(view),
      () => k12.Kt128.importState(view),
      () => k12.toHex(view),
    ];
    for (const call of calls) refuses(call, "TypeError", /has shrunk below it/);
  }
  // This one follows the buffer's length, and so has lost nothing that it stands for.
  assert.deepEqual(k12.kt128(tracking), k12.kt128(new Uint8Array(8)));
});

test("an array that lies about itself gets the digest of its real bytes", () => {
  /** @type {object[]} */
  const lies = [
    ...[0, 1, 2 ** 20, 2 ** 32, -1, Number.NaN].map((length) => ({ length, byteLength: length })),
    { byteOffset: 1, buffer: new ArrayBuffer(4) },
    { subarray: () => new Uint8Array(1), constructor: { [Symbol.species]: Float64Array } },
  ];
  const everyWay = (/** @type {Uint8Array | Uint16Array | DataView} */ data) => [
    k12.kt128(data, { customization: data }),
    k12.hashMany([data, data]),
    new k12.HopMac128(data).update(data).digest(),
    k12.toHex(data),
  ];
  for (const bytes of [pattern(0), pattern(100), pattern(70000)]) {
    for (const lie of lies) {
      const { buffer } = bytes;
      for (const liar of [new Uint8Array(buffer), new Uint16Array(buffer), new DataView(buffer)]) {
        const descriptors = Object.getOwnPropertyDescriptors(lie);
        Object.setPrototypeOf(liar, Object.create(Object.getPrototypeOf(liar), descriptors));
        assert.deepEqual(everyWay(liar), everyWay(bytes));
      }
    }
  }
});

test("what only looks like bytes is refused", () => {
  const fakes = [
    new Proxy(new Uint8Array(4), {}),
    Object.create(Uint8Array.prototype, { length: { value: 4 } }),
    { [Symbol.toStringTag]: "ArrayBuffer" },
    Object.create(ArrayBuffer.prototype),
  ];
  for (const fake of fakes) refuses(() => k12.kt128(fake), "TypeError", /^data /);
});

test("a bad length", () => {
  const reader = hasher.reader();
  /** @type {((length: unknown) => unknown)[]} */
  const calls = [
    (length) => k12.kt128("", { length }),
    (length) => k12.turboshake256("", { length }),
    (length) => k12.hopmac128("", "", { length }),
    (length) => hasher.digest({ length }),
    (length) => reader.read(length),
  ];
  for (const call of calls) {
    for (const length of [-1, 1.5, Number.NaN, Infinity, 2 ** 30 + 1, 2 ** 32 + 32, 2 ** 53]) {
      const message = `length must be an integer from 0 to 1073741824, not ${length}`;
      refuses(() => call(length), "RangeError", message);
    }
    for (const length of ["32", 32n, null]) {
      refuses(() => call(length), "TypeError", /^length must be a number/);
    }
  }
  refuses(() => reader.read(), "TypeError", "length must be a number, not undefined");
  assert.equal(hex(reader.read(32)), EMPTY_DIGEST);
});

test("a bad domain byte", () => {
  for (const domain of [0, 0x80, 0x11f, -1, 1.5, Number.NaN]) {
    refuses(() => k12.turboshake128("", { domain }), "RangeError", /^domain must be .* 1 to 127/);
    refuses(() => new k12.TurboShake256({ domain }), "RangeError", /^domain must be .* 1 to 127/);
  }
  refuses(() => k12.turboshake128("", { domain: "31" }), "TypeError", /^domain must be a number/);
});

test("an option that would have no effect", () => {
  /** @type {[() => unknown, string][]} */
  const cases = [
    [() => k12.kt128("", { dkLen: 64 }), "dkLen"],
    [() => k12.kt128("", { customisation: "a" }), "customisation"],
    [() => k12.kt128("", { domain: 1 }), "domain"],
    [() => k12.turboshake128("", { customization: "a" }), "customization"],
    [() => new k12.Kt128({ customization: "a" }), "customization"],
    [() => new k12.HopMac128("key", { customization: "a" }), "customization"],
    [() => new k12.TurboShake128({ length: 1 }), "length"],
    [() => new k12.TurboShake128().digest({ domain: 1 }), "domain"],
    [() => hasher.reader({ length: 1 }), "length"],
    [() => mac.verify(mac.digest(), { length: 16 }), "length"],
  ];
  for (const [call, name] of cases) refuses(call, "TypeError", RegExp(`^unknown option "${name}"`));
  for (const options of [null, 64, "hex", new Uint8Array(1)]) {
    refuses(() => k12.kt128("", options), "TypeError", /^options must be an object/);
    refuses(() => hasher.digest(options), "TypeError", /^options must be an object/);
  }
});

test("use after freeing", async () => {
  for (const method of ["free", Symbol.dispose]) {
    const [freed, freedMac, reader] = [new k12.Kt128(), new k12.HopMac128(""), hasher.reader()];
    for (const object of [freed, freed, freedMac, reader, reader]) object[method]();
    const calls = [
      ...["digest", "reader", "reset", "clone", "exportState"].map((name) => () => freed[name]()),
      () => freed.update(""),
      () => freed.count,
      () => freedMac.verify(new Uint8Array(1)),
    ];
    for (const call of calls) refuses(call, "Error", "this hasher has been freed");
    refuses(() => reader.read(1), "Error", "this reader has been freed");
    await assert.rejects(freed.updateStream(new Blob([])), /this hasher has been freed/);
  }
});

test("an unsound saved state", () => {
  /** @type {Uint8Array} */
  const state = new k12.Kt128().update("abc").exportState();
  /** @type {(index: number, value: number) => Uint8Array} */
  const resealed = (index, value) => {
    const body = state.slice(0, -16).with(index, value);
    return Buffer.concat([body, k12.turboshake128(body, { length: 16 })]);
  };
  /** @type {[Uint8Array, RegExp][]} */
  const cases = [
    [resealed(5, 2), /newer format/],
    [resealed(7, 1), /inconsistent/],
    [new Uint8Array(0), /too short/],
    [state.subarray(0, -1), /too short/],
    [new Uint8Array(state.length), /not a saved state/],
    [state.map((byte, index) => byte ^ Number(index === 100)), /damaged/],
    [Buffer.concat([state, new Uint8Array(1 << 20)]), /damaged/],
    [new k12.M14().exportState(), /is for M14, not KT128/],
  ];
  for (const [bytes, message] of cases)
    refuses(() => k12.Kt128.importState(bytes), "Error", message);
});
