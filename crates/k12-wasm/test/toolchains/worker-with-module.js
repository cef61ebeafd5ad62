// A worker that imports the module itself.

import * as k12 from "k12-wasm";
import * as ranges from "k12-wasm/ranges";
import * as sha3 from "k12-wasm/sha3";
// @ts-expect-error Only workerd gives this import a meaning.
import module from "k12-wasm/simd.wasm";
import { check } from "../portable.js";

const init = () => k12.init(module);

export default {
  test: async () => console.log(await check({ k12: { ...k12, init }, sha3, ranges })),
};
