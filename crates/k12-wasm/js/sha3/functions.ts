// Hashing a whole message, or many, in one call.

import { choose } from "../core/algorithm.js";
import { hashBatch } from "../core/batch.js";
import { hash, hashSource } from "../core/one-shot.js";
import type { Data, NoOptions, Source, StreamOptions } from "../core/types.js";
import { ALGORITHMS } from "./algorithms.js";

/** Options for SHAKE. */
export interface ShakeOptions {
  /** Bytes of output, up to 2³⁰. The default is 32 for SHAKE128, and 64 for SHAKE256. */
  length?: number | undefined;
}

/** Options for {@link hashMany}: the algorithm, and for SHAKE the length. */
export interface HashManyOptions extends ShakeOptions {
  /** The default is `"sha3_256"`. */
  algorithm?: `${"sha3_" | "keccak"}${224 | 256 | 384 | 512}` | `shake${128 | 256}` | undefined;
}

/** Options for {@link hashStream}: those for reading, and those of {@link hashMany}. */
export interface HashStreamOptions extends StreamOptions, HashManyOptions {}

/** SHA3-224 of FIPS 202. */
export function sha3_224(data: Data, options?: NoOptions): Uint8Array<ArrayBuffer> {
  return hash(ALGORITHMS.sha3_224, data, options);
}

/** SHA3-256 of FIPS 202. */
export function sha3_256(data: Data, options?: NoOptions): Uint8Array<ArrayBuffer> {
  return hash(ALGORITHMS.sha3_256, data, options);
}

/** SHA3-384 of FIPS 202. */
export function sha3_384(data: Data, options?: NoOptions): Uint8Array<ArrayBuffer> {
  return hash(ALGORITHMS.sha3_384, data, options);
}

/** SHA3-512 of FIPS 202. */
export function sha3_512(data: Data, options?: NoOptions): Uint8Array<ArrayBuffer> {
  return hash(ALGORITHMS.sha3_512, data, options);
}

/** Keccak-224, with the padding from before FIPS 202. */
export function keccak224(data: Data, options?: NoOptions): Uint8Array<ArrayBuffer> {
  return hash(ALGORITHMS.keccak224, data, options);
}

/** Keccak-256, as Ethereum uses it. Its padding differs from SHA3-256's. */
export function keccak256(data: Data, options?: NoOptions): Uint8Array<ArrayBuffer> {
  return hash(ALGORITHMS.keccak256, data, options);
}

/** Keccak-384, with the padding from before FIPS 202. */
export function keccak384(data: Data, options?: NoOptions): Uint8Array<ArrayBuffer> {
  return hash(ALGORITHMS.keccak384, data, options);
}

/** Keccak-512, with the padding from before FIPS 202. */
export function keccak512(data: Data, options?: NoOptions): Uint8Array<ArrayBuffer> {
  return hash(ALGORITHMS.keccak512, data, options);
}

/** SHAKE128 of FIPS 202. It gives 32 bytes by default. */
export function shake128(data: Data, options?: ShakeOptions): Uint8Array<ArrayBuffer> {
  return hash(ALGORITHMS.shake128, data, options);
}

/** SHAKE256 of FIPS 202. It gives 64 bytes by default. */
export function shake256(data: Data, options?: ShakeOptions): Uint8Array<ArrayBuffer> {
  return hash(ALGORITHMS.shake256, data, options);
}

/** The digest of each message, in order. With SIMD, it hashes two messages at once. */
export function hashMany(
  messages: readonly Data[],
  options?: HashManyOptions,
): Uint8Array<ArrayBuffer>[] {
  return hashBatch(choose(ALGORITHMS, "sha3_256", options), messages, options);
}

/** The digest of all that `source` gives, in flat memory. */
export async function hashStream(
  source: Source,
  options?: HashStreamOptions,
): Promise<Uint8Array<ArrayBuffer>> {
  return hashSource(choose(ALGORITHMS, "sha3_256", options), source, options);
}
