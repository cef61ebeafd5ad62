// Cargo's runner for wasm32-wasip1: `node wasi-runner.js PROGRAM.wasm ARGUMENT...`

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { WASI } from "node:wasi";

const args = process.argv.slice(2);
const wasi = new WASI({ version: "preview1", args, env: process.env });

// Rust's std refers to these, and Debian 12's wasi-libc lacks them. The target has no threads.
const noThreads = () => assert.fail("there is no thread to join or detach");
const env = { pthread_join: noThreads, pthread_detach: noThreads };

const imports = { ...wasi.getImportObject(), env };
const { instance } = await WebAssembly.instantiate(await readFile(args[0]), imports);
process.exitCode = wasi.start(instance);
