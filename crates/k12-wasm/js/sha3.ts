export type { Reader } from "./core/hasher.js";
export { fromHex, toHex } from "./core/hex.js";
export type { Data, Source, StreamOptions } from "./core/types.js";
export * from "./sha3/functions.js";
export * from "./sha3/hashers.js";
export * from "./sha3/init.js";
