// Hexadecimal, by arithmetic: the bytes may be a key, so none chooses a branch or a table's entry.

import { measure, toBinary, typeName } from "./bytes.js";
import type { Binary } from "./types.js";

/** Bytes for one call of `String.fromCharCode`, which takes only so many arguments. */
const PIECE_LENGTH = 2048;

/** Two lower-case digits for each byte, as `k12sum` prints a digest. It needs no `init`. */
export function toHex(bytes: Binary): string {
  // `measure` gives the length of a plain `Uint8Array`. It takes strings too, which are refused below.
  const length = typeof bytes === "object" ? measure(bytes) : 0;
  if (length === 32 || length === 64) return digestToHex(bytes as Uint8Array, length);

  const input = toBinary(bytes, "bytes");
  let text = "";
  for (let start = 0; start < input.length; start += PIECE_LENGTH) {
    const codes = [];
    for (let i = start; i < Math.min(input.length, start + PIECE_LENGTH); i++) {
      const byte = input[i] ?? 0;
      codes.push(digit(byte >> 4), digit(byte & 15));
    }
    text += String.fromCharCode(...codes);
  }
  return text;
}

/**
 * For the usual digests, this is twice as fast as gathering the digits in an array. It would not do for
 * long input, since the engine keeps each piece of the string as an object of its own.
 */
function digestToHex(b: Uint8Array, length: number): string {
  let text = "";
  // biome-ignore-start lint/style/noNonNullAssertion: Each index is below the length.
  for (let i = 0; i < length; i += 32) {
    // biome-ignore format: Each line has two bytes.
    text += String.fromCharCode(
      digit(b[i]! >> 4), digit(b[i]! & 15), digit(b[i + 1]! >> 4), digit(b[i + 1]! & 15),
      digit(b[i + 2]! >> 4), digit(b[i + 2]! & 15), digit(b[i + 3]! >> 4), digit(b[i + 3]! & 15),
      digit(b[i + 4]! >> 4), digit(b[i + 4]! & 15), digit(b[i + 5]! >> 4), digit(b[i + 5]! & 15),
      digit(b[i + 6]! >> 4), digit(b[i + 6]! & 15), digit(b[i + 7]! >> 4), digit(b[i + 7]! & 15),
      digit(b[i + 8]! >> 4), digit(b[i + 8]! & 15), digit(b[i + 9]! >> 4), digit(b[i + 9]! & 15),
      digit(b[i + 10]! >> 4), digit(b[i + 10]! & 15), digit(b[i + 11]! >> 4), digit(b[i + 11]! & 15),
      digit(b[i + 12]! >> 4), digit(b[i + 12]! & 15), digit(b[i + 13]! >> 4), digit(b[i + 13]! & 15),
      digit(b[i + 14]! >> 4), digit(b[i + 14]! & 15), digit(b[i + 15]! >> 4), digit(b[i + 15]! & 15),
      digit(b[i + 16]! >> 4), digit(b[i + 16]! & 15), digit(b[i + 17]! >> 4), digit(b[i + 17]! & 15),
      digit(b[i + 18]! >> 4), digit(b[i + 18]! & 15), digit(b[i + 19]! >> 4), digit(b[i + 19]! & 15),
      digit(b[i + 20]! >> 4), digit(b[i + 20]! & 15), digit(b[i + 21]! >> 4), digit(b[i + 21]! & 15),
      digit(b[i + 22]! >> 4), digit(b[i + 22]! & 15), digit(b[i + 23]! >> 4), digit(b[i + 23]! & 15),
      digit(b[i + 24]! >> 4), digit(b[i + 24]! & 15), digit(b[i + 25]! >> 4), digit(b[i + 25]! & 15),
      digit(b[i + 26]! >> 4), digit(b[i + 26]! & 15), digit(b[i + 27]! >> 4), digit(b[i + 27]! & 15),
      digit(b[i + 28]! >> 4), digit(b[i + 28]! & 15), digit(b[i + 29]! >> 4), digit(b[i + 29]! & 15),
      digit(b[i + 30]! >> 4), digit(b[i + 30]! & 15), digit(b[i + 31]! >> 4), digit(b[i + 31]! & 15),
    );
  }
  // biome-ignore-end lint/style/noNonNullAssertion: The loop ends here.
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
    const first = fromDigit(text.charCodeAt(2 * index));
    const byte = (first << 4) | fromDigit(text.charCodeAt(2 * index + 1));
    sign |= byte;
    bytes[index] = byte;
  }
  if (sign < 0 || text.length % 2 === 1) throw new SyntaxError(`hex ${describeFault(text)}`);
  return bytes;
}

/** A digit's character code. From 10 on the shift gives all ones, which adds the gap up to "a". */
function digit(value: number): number {
  return value + 0x30 + (((9 - value) >> 31) & 0x27);
}

/** The value of a digit, or -1. */
function fromDigit(code: number): number {
  const lower = code | 0x20;
  const decimal = within(code, 0x30, 0x39) & (code - 0x30 + 1);
  const letter = within(lower, 0x61, 0x66) & (lower - 0x61 + 11);
  return (decimal | letter) - 1;
}

/** All ones if `least <= value <= most`, and otherwise zero. */
function within(value: number, least: number, most: number): number {
  return ~((value - least) | (most - value)) >> 31;
}

function describeFault(text: string): string {
  if (/^0x/i.test(text)) return 'must not start with "0x"';
  const index = text.search(/[^0-9a-f]/i);
  if (index < 0) return `must have an even number of digits, not ${text.length}`;
  const found = /\s/.test(text.charAt(index)) ? "white space" : "a character that is no digit";
  return `has ${found} at index ${index}`;
}
