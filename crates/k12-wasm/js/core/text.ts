// Text to bytes and back. Jest's jsdom and audio worklets have no TextEncoder or TextDecoder.

type Progress = { read: number; written: number };

const encoder = typeof TextEncoder === "undefined" ? { encode, encodeInto } : new TextEncoder();

/** Writes as many whole characters of `text` as fit in `target`, in UTF-8. */
export function writeUtf8(text: string, target: Uint8Array): Progress {
  return encoder.encodeInto(text, target);
}

export function toUtf8(text: string): Uint8Array {
  return encoder.encode(text);
}

/** A UTF-16 code unit takes at most three bytes. */
export function mostUtf8Bytes(text: string): number {
  return 3 * text.length;
}

// The next two stand in for TextEncoder's methods.

function encode(text: string): Uint8Array {
  const bytes = new Uint8Array(mostUtf8Bytes(text));
  return bytes.subarray(0, encodeInto(text, bytes).written);
}

function encodeInto(text: string, target: Uint8Array): Progress {
  let read = 0;
  let written = 0;
  for (const character of text) {
    let point = character.codePointAt(0) as number;
    if (point >= 0xd800 && point <= 0xdfff) point = 0xfffd;
    const extra = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
    if (written + extra >= target.length) break;
    // The first of several bytes starts with as many ones as there are bytes.
    target[written++] = extra === 0 ? point : (0xff80 >> extra) | (point >> (6 * extra));
    for (let rest = extra - 1; rest >= 0; rest--) {
      target[written++] = 0x80 | ((point >> (6 * rest)) & 0x3f);
    }
    read += character.length;
  }
  return { read, written };
}

/** The generated bindings' TextDecoder. They decode only error messages, which are ASCII. */
export class AsciiDecoder {
  decode(bytes: Iterable<number> = []): string {
    return String.fromCharCode(...bytes);
  }
}
