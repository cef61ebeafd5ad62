const k12 = require("k12-wasm");
const ranges = require("k12-wasm/ranges");
const sha3 = require("k12-wasm/sha3");
const { check } = require("./portable.cjs");

check({ k12, sha3, ranges }, { isSync: true }).then(console.log);
