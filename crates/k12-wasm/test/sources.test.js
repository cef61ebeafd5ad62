// Sources of which only a part, or none, is left to hash.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createReadStream, openAsBlob, rmSync, truncateSync, writeFileSync } from "node:fs";
import { createServer, get } from "node:http";
import { PassThrough, Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { test } from "node:test";
import { hashStream, Kt128, kt128 } from "k12-wasm";
import { untyped } from "./setup.js";
import { pattern } from "./vectors.js";

const USED = { name: "TypeError", message: /already been read/ };

const message = pattern(9000001);
const expected = kt128(message);
const file = `source-${process.pid}.bin`;
writeFileSync(file, message);

const webStream = () => untyped(Readable.toWeb(createReadStream(file)));

async function* generator() {
  yield message.subarray(0, 5);
  yield message.subarray(5);
}

test("a second call on one source rejects, and leaves the first alone", async () => {
  for (const source of [createReadStream(file), webStream(), generator()]) {
    const first = hashStream(source);
    await assert.rejects(hashStream(source), USED);
    await assert.rejects(new Kt128().updateStream(source), USED);
    assert.deepEqual(await first, expected);
    await assert.rejects(hashStream(source), USED);
  }
});

test("what can start again may be hashed again", async () => {
  for (const source of [new Blob([message]), { [Symbol.asyncIterator]: generator }]) {
    const digests = await Promise.all([hashStream(source), hashStream(source)]);
    assert.deepEqual(digests, [expected, expected]);
  }
});

test("a stream that was read elsewhere, wholly or in part", async () => {
  for (const source of [createReadStream(file), webStream()]) {
    await buffer(source);
    await assert.rejects(hashStream(source), USED);
  }
  const [node, web] = [createReadStream(file), webStream()];
  await once(node, "readable");
  node.read(1);
  const reader = web.getReader();
  await assert.rejects(hashStream(web), USED);
  const { value: head } = await reader.read();
  reader.releaseLock();
  await assert.rejects(hashStream(web), USED);

  // A Node stream gives its rest. For a web stream, this is the manual's way to ask for that.
  assert.deepEqual(await hashStream(node), kt128(message.subarray(1)));
  assert.deepEqual(await hashStream(web.values()), kt128(message.subarray(head.length)));
});

test("a Node stream that was peeked at", async () => {
  const stream = createReadStream(file);
  await once(stream, "readable");
  stream.unshift(stream.read(4));
  assert.deepEqual(await hashStream(stream), kt128(message));
});

test("a stream that was cancelled or destroyed", async () => {
  const web = webStream();
  await web.cancel();
  await assert.rejects(hashStream(web), USED);
  const closed = { code: "ERR_STREAM_PREMATURE_CLOSE" };
  await assert.rejects(hashStream(createReadStream(file).destroy()), closed);
  const node = createReadStream(file);
  await assert.rejects(hashStream(node, { onProgress: () => node.destroy() }), closed);
});

test("a Node stream that another reader takes chunks from", async () => {
  const before = createReadStream(file);
  const reading = buffer(before);
  await assert.rejects(hashStream(before), USED);
  assert.equal((await reading).length, message.length);

  const meanwhile = Readable.from(["a", "b", "c"]);
  const hashing = hashStream(meanwhile, { onProgress: () => meanwhile.read() });
  await assert.rejects(hashing, { name: "TypeError", message: /has lost a part/ });
});

test("a Node stream may be piped elsewhere too", async () => {
  const source = createReadStream(file);
  const copy = buffer(source.pipe(new PassThrough()));
  assert.deepEqual(await hashStream(source), expected);
  assert.deepEqual(kt128(await copy), expected);
});

test("both ends of an HTTP exchange, whole and cut short", async (context) => {
  const server = createServer(async (request, response) => {
    if (request.method === "POST") return void response.end(await hashStream(request));
    response.writeHead(200, { "Content-Length": 100 }).write("cut", () => response.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${untyped(server.address()).port}`;

  const { body } = await fetch(url, { method: "POST", body: message });
  assert.deepEqual(await hashStream(untyped(body)), kt128(expected));
  const [response] = await once(get(url), "response");
  await assert.rejects(hashStream(response), { code: "ECONNRESET" });
});

test("a Node stream that decodes its bytes is refused, unless nothing is lost", async () => {
  for (const encoding of /** @type {const} */ (["utf8", "latin1", "hex"])) {
    await assert.rejects(hashStream(createReadStream(file, encoding)), /with no encoding/);
  }
  const text = new PassThrough({ encoding: "utf8" }).end("é€😀");
  assert.deepEqual(await hashStream(text), kt128("é€😀"));
});

test("a Blob is read in slices, and fails if one is short", async () => {
  const blob = new Blob([message]);
  const foreign = { size: blob.size, slice: blob.slice.bind(blob), stream: assert.fail };
  assert.deepEqual(await hashStream(untyped(foreign)), expected);
  await assert.rejects(hashStream(untyped({ ...foreign, size: blob.size + 1 })), /has changed/);
});

test("Node's Blob of a file over 4 GiB is read past the size that it claims", async () => {
  const large = `large-${process.pid}.bin`;
  writeFileSync(large, "");
  truncateSync(large, 2 ** 32 + 5);
  const onProgress = (/** @type {number} */ bytes) => assert.ok(bytes <= 5, "read further");
  await assert.rejects(hashStream(await openAsBlob(large), { onProgress }), /read further/);
  rmSync(large);
});

test("Node's Blob of a file that has changed", async () => {
  const changed = `changed-${process.pid}.bin`;
  writeFileSync(changed, "abc");
  const blob = await openAsBlob(changed);
  writeFileSync(changed, "a");
  await assert.rejects(hashStream(blob), { name: "NotReadableError" });
});

test("the manual's way to resume a file", async () => {
  const hasher = new Kt128().update(message.subarray(0, 12345));
  await hasher.updateStream(createReadStream(file, { start: hasher.count }));
  assert.deepEqual(hasher.digest(), expected);
});
