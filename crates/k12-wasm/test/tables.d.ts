// scripts/wasm/test.sh writes tables.js, from the files in tests/support.

export const VECTORS: string;
export const MODES: string;
/** In hex, what `k12sum --index` wrote for 32,868 bytes of the pattern. */
export const INDEX: string;
