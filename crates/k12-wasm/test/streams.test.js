import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import { createReadStream, writeFileSync } from "node:fs";
import { PassThrough, Readable } from "node:stream";
import { test } from "node:test";
import { hashStream, Kt128, kt128, kt256 } from "k12-wasm";
import { untyped } from "./setup.js";
import { pattern } from "./vectors.js";

const message = pattern(3000001);
const expected = kt128(message);

/** @param {import("k12-wasm").Data[]} values */
async function* chunks(...values) {
  yield* values;
}

test("every kind of source", async () => {
  const file = `message-${process.pid}.bin`;
  writeFileSync(file, message);
  const [head, tail] = [message.slice(0, 777), new DataView(message.buffer, 777)];
  const sources = [
    new Blob([head, tail]),
    new File([message], "name"),
    /** @type {ReadableStream} */ (new Response(message).body),
    createReadStream(file),
    Readable.from([head, tail]),
    chunks(head.buffer, "", tail),
  ];
  for (const source of sources) assert.deepEqual(await hashStream(source), expected);
  assert.deepEqual(await hashStream(chunks("é", "€")), kt128("é€"));
  assert.deepEqual(await hashStream(new Blob([])), kt128(""));
});

test("streams, and calls from their callbacks, may interleave", async () => {
  const onProgress = () => kt128("noise");
  const digests = await Promise.all([
    hashStream(new Blob([message]), { onProgress }),
    hashStream(chunks(message), { onProgress, algorithm: "kt256" }),
  ]);
  assert.deepEqual(digests, [expected, kt256(message)]);
});

test("progress rises to the total, even within one chunk", async () => {
  for (const source of [new Blob([message]), chunks(message)]) {
    const size = source instanceof Blob ? message.length : undefined;
    const counts = [0];
    /** @type {(bytes: number, total: number | undefined) => void} */
    const onProgress = (bytes, total) => {
      assert.equal(total, size);
      assert.ok(bytes > Math.max(...counts));
      counts.push(bytes);
    };
    await hashStream(source, { onProgress });
    assert.ok(counts.length > 3);
    assert.equal(counts.at(-1), message.length);
  }
});

test("an abort closes a stalled source and rejects with its reason", async () => {
  const reason = new Error("enough");
  /** @type {unknown[]} */
  const cancellations = [];
  const web = new ReadableStream({ cancel: (why) => void cancellations.push(why) });
  const node = new PassThrough();
  for (const source of [web, node]) {
    const controller = new AbortController();
    setTimeout(() => controller.abort(reason), 5);
    await assert.rejects(
      hashStream(source, { signal: controller.signal }),
      (why) => why === reason,
    );
  }
  assert.deepEqual(cancellations, [reason]);
  assert.equal(web.locked, false);
  assert.equal(node.destroyed, true);
});

test("a timer can abort a source that is always ready", async () => {
  async function* endless() {
    for (;;) yield message;
  }
  const signal = AbortSignal.timeout(30);
  await assert.rejects(hashStream(endless(), { signal }), { name: "TimeoutError" });
});

test("a signal is checked first, and left with no listener", async () => {
  const aborted = { signal: AbortSignal.abort(), onProgress: assert.fail };
  await assert.rejects(hashStream(chunks("a"), aborted), { name: "AbortError" });
  const { signal } = new AbortController();
  assert.deepEqual(await hashStream(new Blob([message]), { signal }), expected);
  assert.deepEqual(getEventListeners(signal, "abort"), []);
});

test("after an abort a hasher goes on from its count", async () => {
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort() };
  const [blob, hasher] = [new Blob([message]), new Kt128()];
  await assert.rejects(hasher.updateStream(blob, options), { name: "AbortError" });
  assert.ok(hasher.count > 0 && hasher.count < blob.size);
  const resumed = Kt128.importState(hasher.exportState());
  await resumed.updateStream(blob.slice(resumed.count));
  assert.deepEqual(resumed.digest(), expected);
});

test("a failure of the source or of the callback is passed on", async () => {
  await assert.rejects(hashStream(createReadStream("no such file")), { code: "ENOENT" });
  const broken = new ReadableStream({ pull: (controller) => controller.error(new Error("cut")) });
  await assert.rejects(hashStream(broken), /cut/);

  const source = Readable.from(["a", "b"]);
  await assert.rejects(hashStream(source, { onProgress: () => assert.fail("oops") }), /oops/);
  assert.equal(source.destroyed, true);
});

test("a timer can abort an endless source of empty chunks", async () => {
  for (const chunk of ["", new Uint8Array(0)]) {
    async function* empty() {
      for (;;) yield chunk;
    }
    const options = { signal: AbortSignal.timeout(30), onProgress: () => assert.fail() };
    await assert.rejects(hashStream(empty(), options), { name: "TimeoutError" });
  }
});

test("text may be cut inside a surrogate pair", async () => {
  const texts = ["a😀b😀", "\ud83d", "\ud83d\ud83d\ude00\ude00"];
  for (const text of texts) {
    const units = text.split("").flatMap((unit) => [unit, ""]);
    assert.deepEqual(await hashStream(chunks(...units)), kt128(text));
  }
  const mixed = chunks("\ud83d", Buffer.from("a"), "\ude00");
  assert.deepEqual(await hashStream(mixed), kt128("\ufffda\ufffd"));
});

test("a chunk that loses its bytes while it is hashed", async () => {
  const losses = [
    (/** @type {any} */ buffer) => buffer.resize(5),
    (/** @type {any} */ buffer) => structuredClone(buffer, { transfer: [buffer] }),
  ];
  for (const lose of losses) {
    const buffer = new (untyped(ArrayBuffer))(3 << 20, { maxByteLength: 3 << 20 });
    const hashing = hashStream(chunks(new Uint8Array(buffer)), { onProgress: () => lose(buffer) });
    await assert.rejects(hashing, { name: "TypeError", message: /chunk is detached/ });
  }
});

test("a hasher that is reading a stream can be saved, but not changed", async () => {
  const hasher = new Kt128();
  const busy = { name: "TypeError", message: /still reading a stream/ };
  const onProgress = (/** @type {number} */ bytes) => {
    assert.deepEqual(Kt128.importState(hasher.exportState()).digest(), hasher.digest());
    assert.equal(hasher.clone().update("a").count, bytes + 1);
  };
  const first = hasher.updateStream(new Blob([message]), { onProgress });
  const second = Readable.from(["b"]);
  assert.throws(() => hasher.update("a"), busy);
  assert.throws(() => hasher.reset(), busy);
  await assert.rejects(hasher.updateStream(second), busy);
  assert.throws(() => hasher.update("a"), busy);
  assert.deepEqual((await first).digest(), expected);

  await assert.rejects(hasher.reset().updateStream(chunks(untyped(5))), TypeError);
  assert.deepEqual((await hasher.update("a").updateStream(second)).digest(), kt128("ab"));
  const onLast = () => hasher.free();
  await assert.rejects(hasher.updateStream(chunks("a"), { onProgress: onLast }), /been freed/);
});

test("bad arguments", async () => {
  const blob = new Blob(["a"]);
  const cases = [
    ["text", {}, /^source must be a Blob.*not string/],
    [message, {}, /^source must be a Blob.*not Uint8Array/],
    [null, {}, /^source must be a Blob.*not null/],
    [chunks(untyped(5)), {}, /^each chunk must be .*not number/],
    [blob, "kt256", /^options must be an object/],
    [blob, { algorithm: "toString" }, /^algorithm must be one of kt128, .*not "toString"/],
    [blob, { domain: 1 }, /^unknown option "domain"/],
    [blob, { length: -1 }, /^length must be/],
    [blob, { onProgress: 1 }, /^onProgress must be a function/],
    [blob, { signal: new AbortController() }, /^signal must be an AbortSignal/],
  ];
  for (const [source, options, message] of untyped(cases)) {
    await assert.rejects(hashStream(source, options), { message });
  }
  await assert.rejects(
    new Kt128().updateStream(blob, untyped({ length: 1 })),
    /unknown option "length"/,
  );
});
