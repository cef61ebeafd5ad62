// Compiled against the installed package, never run.

import k12 = require("k12-wasm");
import sha3 = require("k12-wasm/sha3");

k12.initSync();
k12.toHex(new k12.Kt128().update("text").digest()) satisfies string;
sha3.hashMany([sha3.keccak256("text")], { algorithm: "shake128", length: 1 });
// @ts-expect-error A number is not data.
k12.kt128(5);
