const { test } = require("@jest/globals");
const k12 = require("k12-wasm");
const ranges = require("k12-wasm/ranges");
const sha3 = require("k12-wasm/sha3");
const { check } = require("./portable.cjs");

test("k12-wasm", async () => console.log(await check({ k12, sha3, ranges })), 300_000);
