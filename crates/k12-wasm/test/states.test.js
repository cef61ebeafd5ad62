import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import * as k12 from "k12-wasm";
import { UNKEYED } from "./setup.js";
import { pattern } from "./vectors.js";

/**
 * Runs examples/native_state.rs, a native program on the Rust libraries.
 * @param {string} name
 * @param {Uint8Array | undefined} state
 * @param {Uint8Array} input
 */
function inRust(name, state, input) {
  const file = `state-${process.pid}.bin`;
  if (state) writeFileSync(file, state);
  const args = state ? [name, file] : [name];
  const output = new Uint8Array(
    execFileSync(String(process.env.K12_NATIVE_STATE), args, { input }),
  );
  return { state: output.subarray(0, -32), digest: output.subarray(-32) };
}

const message = pattern(50000);

for (const [name, hash, Hasher] of UNKEYED) {
  test(`${name} states pass between Rust and JavaScript`, () => {
    const expected = hash(message, { length: 32 });
    for (const cut of [0, 100, 8192, 8193, 30000]) {
      const [head, tail] = [message.subarray(0, cut), message.subarray(cut)];
      const ours = new Hasher().update(head).exportState();
      assert.deepEqual(inRust(name, ours, tail).digest, expected);

      const theirs = inRust(name, undefined, head).state;
      assert.deepEqual(theirs, ours);
      const resumed = Hasher.importState(theirs);
      assert.ok(resumed instanceof Hasher);
      assert.equal(resumed.count, cut);
      assert.deepEqual(resumed.update(tail).digest({ length: 32 }), expected);
    }
  });
}

test("a TurboSHAKE state keeps its domain byte", () => {
  const state = new k12.TurboShake128({ domain: 0x42 }).exportState();
  const expected = k12.turboshake128(message, { domain: 0x42 });
  assert.deepEqual(k12.TurboShake128.importState(state).update(message).digest(), expected);
  assert.deepEqual(inRust("turboshake128", state, message).digest, expected);
});
