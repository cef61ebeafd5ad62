// What a bundler's user writes. The tests reach the package through the global.

import * as k12 from "k12-wasm";
import { checkVectors } from "../vectors.js";

const table = new URL("./vectors.tsv", import.meta.url);

globalThis.runVectors = async () => {
  await k12.init();
  const rows = await checkVectors(k12, await (await fetch(table)).text());
  return { rows, backend: k12.backend() };
};
