// Hexadecimal, by arithmetic: the bytes may be a key, so none chooses a branch or a table's entry.

import { toBinary, typeName } from "./bytes.js";
import type { Binary } from "./types.js";

/** Bytes for one call of `String.fromCharCode`, which takes only so many arguments. */
const PIECE_LENGTH = 2048;

/** Two lower-case digits for each byte, as `k12sum` prints a digest. It needs no `init`. */
export function toHex(bytes: Binary): string {
  const input = toBinary(bytes, "bytes");
  let text = "";
  for (let start = 0; start < input.length; start += PIECE_LENGTH) {
    const codes = [];
    for (const byte of input.subarray(start, start + PIECE_LENGTH)) {
      codes.push(toDigit(byte >> 4), toDigit(byte & 15));
    }
    text += String.fromCharCode(...codes);
  }
  return text;
}

/**
 * The bytes that `text` spells, in digits of either case. Like `Uint8Array.fromHex`, it throws a
 * `SyntaxError` for anything else, even `0x` or white space. It needs no `init`.
 */
export function fromHex(text: string): Uint8Array<ArrayBuffer> {
  if (typeof text !== "string") throw new TypeError(`hex must be a string, not ${typeName(text)}`);
  const bytes = new Uint8Array(text.length >> 1);
  let sign = 0;
  for (let index = 0; index < bytes.length; index++) {
    const high = fromDigit(text.charCodeAt(2 * index));
    const byte = (high << 4) | fromDigit(text.charCodeAt(2 * index + 1));
    sign |= byte;
    bytes[index] = byte;
  }
  if (sign < 0 || text.length % 2 === 1) throw new SyntaxError(`hex ${describeFault(text)}`);
  return bytes;
}

function toDigit(value: number): number {
  return value + 0x30 + (within(value, 10, 15) & (0x61 - 0x3a));
}

/** The value of a digit, or -1. */
function fromDigit(code: number): number {
  const lower = code | 0x20;
  const decimal = within(code, 0x30, 0x39) & (code - 0x30 + 1);
  const letter = within(lower, 0x61, 0x66) & (lower - 0x61 + 11);
  return (decimal | letter) - 1;
}

/** All ones if `low <= value <= high`, and otherwise zero. */
function within(value: number, low: number, high: number): number {
  return ~((value - low) | (high - value)) >> 31;
}

function describeFault(text: string): string {
  if (/^0x/i.test(text)) return 'must not start with "0x"';
  const index = text.search(/[^0-9a-f]/i);
  if (index < 0) return `must have an even number of digits, not ${text.length}`;
  const found = /\s/.test(text.charAt(index)) ? "white space" : "a character that is no digit";
  return `has ${found} at index ${index}`;
}
