import * as k12 from "k12-wasm";
import * as ranges from "k12-wasm/ranges";
import * as sha3 from "k12-wasm/sha3";
import { test } from "vitest";
import { check } from "../portable.js";

test("k12-wasm", async () => console.log(await check({ k12, sha3, ranges })), 300_000);
