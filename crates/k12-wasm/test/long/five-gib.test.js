import assert from "node:assert/strict";
import { test } from "node:test";
import { hashStream, Kt128 } from "k12-wasm";
import { memoryLength } from "../setup.js";
import { hex } from "../vectors.js";

const GIB = 2 ** 30;

/**
 * Each chunk is new, so that holding on to them would show in the peak memory.
 * @param {number} length
 */
function zeros(length) {
  let left = length;
  return new ReadableStream({
    pull(controller) {
      const count = Math.min(left, 1000003);
      left -= count;
      if (count > 0) controller.enqueue(new Uint8Array(count).fill(0));
      else controller.close();
    },
  });
}

// Both digests are from k12sum 0.2.1, which runs the designers' code.

test("5 GiB streams in flat memory", async () => {
  await hashStream(zeros(3000000));
  const before = memoryLength();
  let seen = 0;
  const onProgress = (/** @type {number} */ bytes) => {
    seen = bytes;
  };
  const { signal } = new AbortController();
  const digest = await hashStream(zeros(5 * GIB), { onProgress, signal });
  assert.equal(hex(digest), "b4a0ac4477cf1ef00801a4ad3a3e458497d11d4c56fe4946e40be1a4136d207d");
  assert.equal(seen, 5 * GIB);
  assert.equal(memoryLength(), before);
  assert.ok(process.resourceUsage().maxRSS < 256 * 1024, "the peak is under 256 MiB");
});

test("a count past 32 bits survives saving", async () => {
  const hasher = await new Kt128().updateStream(zeros(4 * GIB));
  const resumed = Kt128.importState(hasher.exportState()).update(new Uint8Array(1));
  assert.equal(resumed.count, 4 * GIB + 1);
  assert.equal(
    hex(resumed.digest()),
    "de244bc1ddf84370651648928f9ae558782bdceb56ec61fdd44c061ccfbf5c59",
  );
});
