// Every option is checked here, before it reaches WebAssembly, which would coerce it or trap.

import { EMPTY, toBytes, typeName } from "./bytes.js";
import type { KtOptions, TurboShakeOptions } from "./types.js";

export const DEFAULT_DOMAIN = 0x1f;

/** Every engine can allocate an array of this size. */
const MAX_LENGTH = 2 ** 30;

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

export function checkAlgorithm(name: string, names: readonly string[]): void {
  if (!names.includes(name)) {
    const found = typeof name === "string" ? `"${name}"` : typeName(name);
    throw new TypeError(`algorithm must be one of ${names.join(", ")}, not ${found}`);
  }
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
