export { fromHex, toHex } from "./core/hex.js";
export * from "./ranges/init.js";
export * from "./ranges/verifier.js";
