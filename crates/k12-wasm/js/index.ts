export type { Reader } from "./core/hasher.js";
export { fromHex, toHex } from "./core/hex.js";
export type { Data, KtOptions, Source, StreamOptions, TurboShakeOptions } from "./core/types.js";
export * from "./k12/functions.js";
export * from "./k12/hashers.js";
export * from "./k12/init.js";
