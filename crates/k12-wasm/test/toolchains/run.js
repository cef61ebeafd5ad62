import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { promisify } from "node:util";
import { BRIEF_ROWS } from "../vectors.js";

export const APP = "./test/toolchains/app.js";
export const PASSED = `${BRIEF_ROWS} vectors on simd128`;

const outside = mkdtempSync(join(tmpdir(), "k12-bundles-"));
after(() => rmSync(outside, { recursive: true }));

/** A new folder from which no `node_modules` can be reached, as where a bundle is deployed. */
export function emptyFolder() {
  return mkdtempSync(join(outside, "bundle-"));
}

/**
 * Runs a program, and checks that it printed the verdict on a line of its own.
 * @param {string} program
 * @param {string[]} args
 */
export async function passes(program, ...args) {
  // None of them is to ask for updates or send reports.
  const env = { ...process.env, DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1", NO_COLOR: "1" };
  const { stdout, stderr } = await promisify(execFile)(program, args, { env, timeout: 300_000 });
  const lines = `${stdout}\n${stderr}`.split("\n").map((line) => line.trim());
  assert.ok(lines.includes(PASSED), lines.join("\n"));
}
