// Hashing a whole message, or many, in one call.

import { type Algorithm, choose } from "../core/algorithm.js";
import { toSettings } from "../core/arguments.js";
import { hashBatch } from "../core/batch.js";
import { toInput } from "../core/bytes.js";
import { hash, hashInput, hashSource } from "../core/one-shot.js";
import type { Data, KtOptions, Source, StreamOptions, TurboShakeOptions } from "../core/types.js";
import { ALGORITHMS } from "./algorithms.js";

/** Options for {@link hashMany}: the algorithm, and the options of its function. */
export interface HashManyOptions extends KtOptions, TurboShakeOptions {
  /** The default is `"kt128"`. */
  algorithm?: "kt128" | "kt256" | "m14" | "turboshake128" | "turboshake256" | undefined;
}

/** Options for {@link hashStream}: those for reading, and those of {@link hashMany}. */
export interface HashStreamOptions extends StreamOptions, HashManyOptions {}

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
  return mac(ALGORITHMS.kt128, key, data, options);
}

/** The HopMAC256 tag, of 64 bytes by default. To check a tag, use `HopMac256`'s `verify`. */
export function hopmac256(key: Data, data: Data, options?: KtOptions): Uint8Array<ArrayBuffer> {
  return mac(ALGORITHMS.kt256, key, data, options);
}

/** The digest of each message, in order. With SIMD, it hashes two short messages at once. */
export function hashMany(
  messages: readonly Data[],
  options?: HashManyOptions,
): Uint8Array<ArrayBuffer>[] {
  return hashBatch(choose(ALGORITHMS, "kt128", options), messages, options);
}

/**
 * The digest of all that `source` gives, in flat memory. For HopMAC, or to go on from a saved
 * state, use a hasher's `updateStream`.
 */
export async function hashStream(
  source: Source,
  options?: HashStreamOptions,
): Promise<Uint8Array<ArrayBuffer>> {
  return hashSource(choose(ALGORITHMS, "kt128", options), source, options);
}

function mac(
  algorithm: Algorithm,
  key: Data,
  data: Data,
  options: KtOptions | undefined,
): Uint8Array<ArrayBuffer> {
  const settings = toSettings(options, algorithm.options, algorithm.length);
  const [keyInput, input] = [toInput(key, "key"), toInput(data, "data")];
  // These are the two hashes of RFC 9861, section 4. To make a MAC in the module would take as long again.
  const inner = hashInput(algorithm, input, { ...settings, length: algorithm.length });
  return hashInput(algorithm, keyInput, { ...settings, customization: inner });
}
