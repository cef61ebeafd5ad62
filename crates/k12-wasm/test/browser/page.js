// Runs the checks on the main thread, and again in a worker as an engine without SIMD would.

import { check } from "../portable.js";

const PACKAGE = "/node_modules/k12-wasm";

/** @param {boolean} isSync */
async function run(isSync) {
  try {
    const load = (/** @type {string} */ name) => import(`${PACKAGE}/${name}.js`);
    const [k12, sha3, ranges] = await Promise.all(["index", "sha3", "ranges"].map(load));
    return await check({ k12, sha3, ranges }, { isSync, isBrief: false });
  } catch (error) {
    return String(error);
  }
}

if (typeof document === "undefined") {
  WebAssembly.validate = () => false;
  postMessage(await run(false));
} else {
  const verdicts = [await run(true)];
  const worker = new Worker(import.meta.url, { type: "module" });
  const { data } = await new Promise((resolve) => {
    worker.onmessage = worker.onerror = resolve;
  });
  await fetch(`/verdict?${encodeURIComponent(JSON.stringify([...verdicts, data]))}`);
}
