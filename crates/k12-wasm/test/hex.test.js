// Nothing here calls `init`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fromHex, toHex } from "k12-wasm";

test("hex agrees with Node's", () => {
  for (const length of [0, 1, 15, 16, 17, 28, 32, 64, 256, 2048, 2049, 4099, 300000]) {
    const bytes = Uint8Array.from({ length }, (_, index) => index + (index >> 8));
    const text = Buffer.from(bytes).toString("hex");
    assert.equal(toHex(bytes), text);
    assert.equal(toHex(bytes.buffer), text);
    assert.deepEqual(fromHex(text), bytes);
    assert.deepEqual(fromHex(text.toUpperCase()), bytes);
  }
  assert.equal(toHex(new DataView(Uint8Array.of(1, 2, 3).buffer, 1, 1)), "02");
  assert.equal(toHex(Int8Array.of(-1, 2)), "ff02");
  const lying = Object.defineProperty(Uint8Array.of(1, 2), "length", { value: 40 });
  assert.equal(toHex(lying), "0102");
});

test("only the 22 digits are digits", () => {
  let digits = "";
  for (let code = 0; code < 0x10000; code++) {
    const character = String.fromCharCode(code);
    try {
      fromHex(code < 0x80 ? `${character}1` : `1${character}`);
      digits += character;
    } catch {}
  }
  assert.equal(digits, "0123456789ABCDEFabcdef");
});

test("an error names its cause", () => {
  const cases = {
    abc: "hex must have an even number of digits, not 3",
    "0x12": 'hex must not start with "0x"',
    "12\n": "hex has white space at index 2",
    "1g": "hex has a character that is no digit at index 1",
  };
  for (const [text, message] of Object.entries(cases)) {
    assert.throws(() => fromHex(text), { name: "SyntaxError", message });
  }
  // @ts-expect-error Bytes are not hex.
  assert.throws(() => fromHex(new Uint8Array(2)), /^TypeError: hex must be a string/);
  // @ts-expect-error Nor the reverse.
  assert.throws(() => toHex("ab"), /^TypeError: bytes must be .*, not string/);
});
