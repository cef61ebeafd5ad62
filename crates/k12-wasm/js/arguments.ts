// Every argument is checked here, before it reaches WebAssembly, which would coerce it or trap.

import type { KtOptions, TurboShakeOptions } from "./types.js";

export const EMPTY = new Uint8Array(0);
export const DEFAULT_DOMAIN = 0x1f;

/** Every engine can allocate an array of this size. */
const MAX_LENGTH = 2 ** 30;

export const encoder = new TextEncoder();

/** Names a value's type for an error message. The value itself may be a secret. */
export function typeName(value: unknown): string {
  if (typeof value !== "object") return typeof value;
  return value === null ? "null" : Object.prototype.toString.call(value).slice(8, -1);
}

/** `instanceof` would refuse a buffer from another realm, such as a frame or a test sandbox. */
function isBinary(data: unknown): data is ArrayBufferLike | ArrayBufferView {
  return ArrayBuffer.isView(data) || ["ArrayBuffer", "SharedArrayBuffer"].includes(typeName(data));
}

/** `data` as a string or a view of its bytes. It copies nothing. */
export function toInput(data: unknown, name: string): string | Uint8Array {
  if (typeof data === "string" || (data instanceof Uint8Array && data.length > 0)) return data;
  if (!isBinary(data)) {
    const type = typeName(data);
    throw new TypeError(`${name} must be a string, an ArrayBuffer or a view of one, not ${type}`);
  }
  try {
    return ArrayBuffer.isView(data)
      ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
      : new Uint8Array(data);
  } catch (cause) {
    // Such a buffer looks empty, and would get the digest of no bytes.
    throw new TypeError(`${name} is detached: its buffer was transferred`, { cause });
  }
}

export function toBytes(data: unknown, name: string): Uint8Array {
  const input = toInput(data, name);
  return typeof input === "string" ? encoder.encode(input) : input;
}

/** For what is never text. A string would be hex or base64 that the caller forgot to decode. */
export function toBinary(data: unknown, name: string): Uint8Array {
  if (!isBinary(data)) {
    throw new TypeError(`${name} must be an ArrayBuffer or a view of one, not ${typeName(data)}`);
  }
  return toBytes(data, name);
}

export function checkLength(length: unknown): number {
  if (typeof length !== "number") {
    throw new TypeError(`length must be a number, not ${typeName(length)}`);
  }
  if (!Number.isInteger(length) || length < 0 || length > MAX_LENGTH) {
    throw new RangeError(`length must be an integer from 0 to ${MAX_LENGTH}, not ${length}`);
  }
  return length;
}

function checkDomain(domain: unknown): number {
  if (typeof domain !== "number") {
    throw new TypeError(`domain must be a number, not ${typeName(domain)}`);
  }
  if (!Number.isInteger(domain) || domain < 0x01 || domain > 0x7f) {
    throw new RangeError(`domain must be an integer from 1 to 127 (0x01 to 0x7F), not ${domain}`);
  }
  return domain;
}

export function checkIsOptions(options: unknown): asserts options is object | undefined {
  if (options !== undefined && typeName(options) !== "Object") {
    throw new TypeError(`options must be an object, not ${typeName(options)}`);
  }
}

/** Refuses any option but those `allowed`: ignoring a misspelt one would give another digest. */
export function checkOptions(options: unknown, allowed: readonly string[]): void {
  checkIsOptions(options);
  for (const name in options) {
    if (!allowed.includes(name) && (options as Record<string, unknown>)[name] !== undefined) {
      const choice = allowed.length > 0 ? allowed.join(", ") : "no options";
      throw new TypeError(`unknown option "${name}": this call takes ${choice}`);
    }
  }
}

export interface Settings {
  length: number;
  customization: Uint8Array;
  domain: number;
}

/** Checks `options` and fills in the defaults. */
export function toSettings(
  options: (KtOptions & TurboShakeOptions) | undefined,
  allowed: readonly string[],
  defaultLength: number,
): Settings {
  if (options === undefined) {
    return { length: defaultLength, customization: EMPTY, domain: DEFAULT_DOMAIN };
  }
  checkOptions(options, allowed);
  const { length = defaultLength, customization, domain = DEFAULT_DOMAIN } = options;
  return {
    length: checkLength(length),
    customization: customization === undefined ? EMPTY : toBytes(customization, "customization"),
    domain: checkDomain(domain),
  };
}
