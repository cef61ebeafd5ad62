// `workerd test` calls this worker's `test`.

import * as k12 from "k12-wasm";
import * as ranges from "k12-wasm/ranges";
import * as sha3 from "k12-wasm/sha3";
import { check } from "../portable.js";

export default { test: async () => console.log(await check({ k12, sha3, ranges })) };
