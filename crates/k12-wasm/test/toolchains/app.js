// A user's program, for each bundler and runtime. Its one line of output is the verdict.

import * as k12 from "k12-wasm";
import * as ranges from "k12-wasm/ranges";
import * as sha3 from "k12-wasm/sha3";
import { check } from "../portable.js";

check({ k12, sha3, ranges }).then(console.log, (error) => console.log(String(error)));
