// Hashing a message that is all in memory.

import { ALGORITHMS, type Algorithm, HOPMAC128, HOPMAC256 } from "./algorithms.js";
import { EMPTY, type Settings, toBytes, toInput, toSettings } from "./arguments.js";
import { sharedWindow } from "./init.js";
import * as raw from "./raw.js";
import type { Data, KtOptions, TurboShakeOptions } from "./types.js";
import { WINDOW_LENGTH } from "./window.js";

/** KT128, the original KangarooTwelve. It gives 32 bytes by default. */
export function kt128(data: Data, options?: KtOptions): Uint8Array<ArrayBuffer> {
  return hash(ALGORITHMS.kt128, data, options);
}

/** KT256. It gives 64 bytes by default. */
export function kt256(data: Data, options?: KtOptions): Uint8Array<ArrayBuffer> {
  return hash(ALGORITHMS.kt256, data, options);
}

/** MarsupilamiFourteen: KT256 with 14 rounds. It gives 64 bytes by default. */
export function m14(data: Data, options?: KtOptions): Uint8Array<ArrayBuffer> {
  return hash(ALGORITHMS.m14, data, options);
}

/** TurboSHAKE128. It gives 32 bytes by default. */
export function turboshake128(data: Data, options?: TurboShakeOptions): Uint8Array<ArrayBuffer> {
  return hash(ALGORITHMS.turboshake128, data, options);
}

/** TurboSHAKE256. It gives 64 bytes by default. */
export function turboshake256(data: Data, options?: TurboShakeOptions): Uint8Array<ArrayBuffer> {
  return hash(ALGORITHMS.turboshake256, data, options);
}

/** The HopMAC128 tag, of 32 bytes by default. To check a tag, use `HopMac128`'s `verify`. */
export function hopmac128(key: Data, data: Data, options?: KtOptions): Uint8Array<ArrayBuffer> {
  return mac(HOPMAC128, key, data, options);
}

/** The HopMAC256 tag, of 64 bytes by default. To check a tag, use `HopMac256`'s `verify`. */
export function hopmac256(key: Data, data: Data, options?: KtOptions): Uint8Array<ArrayBuffer> {
  return mac(HOPMAC256, key, data, options);
}

function hash(
  algorithm: Algorithm,
  data: Data,
  options: KtOptions | TurboShakeOptions | undefined,
): Uint8Array<ArrayBuffer> {
  const window = sharedWindow();
  const settings = toSettings(options, algorithm.options, algorithm.length);
  const input = toInput(data, "data");

  const { length, customization, domain } = settings;
  // A UTF-16 code unit takes at most three bytes in UTF-8.
  const mostBytes = typeof input === "string" ? 3 * input.length : input.length;
  if (mostBytes + customization.length > WINDOW_LENGTH || length > WINDOW_LENGTH) {
    return hashInPieces(algorithm, EMPTY, input, settings);
  }
  const inputLength = window.write(input);
  if (customization.length > 0) window.bytes.set(customization, inputLength);
  window.raw.hash(algorithm.id, domain, inputLength, customization.length, length);
  return window.read(length);
}

function mac(
  algorithm: Algorithm,
  key: Data,
  data: Data,
  options: KtOptions | undefined,
): Uint8Array<ArrayBuffer> {
  const settings = toSettings(options, algorithm.options, algorithm.length);
  return hashInPieces(algorithm, toBytes(key, "key"), toInput(data, "data"), settings);
}

function hashInPieces(
  algorithm: Algorithm,
  key: Uint8Array,
  input: string | Uint8Array,
  settings: Settings,
): Uint8Array<ArrayBuffer> {
  const hasher = raw.create(algorithm, settings.domain, key);
  try {
    sharedWindow().feed(hasher, input);
    return raw.digest(hasher, settings);
  } finally {
    hasher.free();
  }
}
