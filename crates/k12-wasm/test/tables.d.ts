// scripts/wasm/test.sh writes tables.js, from the files in tests/support.

export const VECTORS: string;
export const MODES: string;
