// runtimes.test.js writes portable.cjs.

export const check: (...args: unknown[]) => Promise<string>;
