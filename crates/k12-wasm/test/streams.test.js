import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import { createReadStream, writeFileSync } from "node:fs";
import { PassThrough, Readable } from "node:stream";
import { test } from "node:test";
import { hashStream, Kt128, kt128, kt256 } from "k12-wasm";
import "./setup.js";
import { pattern } from "./vectors.js";

const message = pattern(3000001);
const expected = kt128(message);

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
    new Response(message).body,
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
  for (const [source, size] of [[new Blob([message]), message.length], [chunks(message)]]) {
    const counts = [0];
    const onProgress = (bytes, total) => {
      assert.equal(total, size);
      assert.ok(bytes > counts.at(-1));
      counts.push(bytes);
    };
    await hashStream(source, { onProgress });
    assert.ok(counts.length > 3);
    assert.equal(counts.at(-1), message.length);
  }
});

test("an abort closes a stalled source and rejects with its reason", async () => {
  const reason = new Error("enough");
  const cancellations = [];
  const web = new ReadableStream({ cancel: (why) => cancellations.push(why) });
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

test("a stream that was already read is not taken for an empty one", async () => {
  for (const source of [Readable.from(["a"]), createReadStream(process.argv[1])]) {
    await hashStream(source);
    await assert.rejects(hashStream(source), /already been read/);
  }
});

test("bad arguments", async () => {
  const blob = new Blob(["a"]);
  const cases = [
    ["text", {}, /^source must be a Blob.*not string/],
    [message, {}, /^source must be a Blob.*not Uint8Array/],
    [null, {}, /^source must be a Blob.*not null/],
    [chunks(5), {}, /^each chunk must be .*not number/],
    [blob, "kt256", /^options must be an object/],
    [blob, { algorithm: "toString" }, /^algorithm must be one of kt128, .*not "toString"/],
    [blob, { domain: 1 }, /^unknown option "domain"/],
    [blob, { length: -1 }, /^length must be/],
    [blob, { onProgress: 1 }, /^onProgress must be a function/],
    [blob, { signal: new AbortController() }, /^signal must be an AbortSignal/],
  ];
  for (const [source, options, message] of cases) {
    await assert.rejects(hashStream(source, options), { message });
  }
  await assert.rejects(new Kt128().updateStream(blob, { length: 1 }), /unknown option "length"/);
});
