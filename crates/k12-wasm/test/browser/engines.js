// Opens a page in each of the three engines. The page reports by itself, so WebKit needs no driver:
// Playwright's works only with its own build.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import * as chromium from "./chromium.js";
import * as firefox from "./firefox.js";
import { serve } from "./server.js";

/** @typedef {(url: string) => Promise<{ isOpen(): boolean, close(): Promise<unknown> }>} Open */

const TIMEOUT_MILLISECONDS = 300_000;

/**
 * Starts a program in a process group of its own, so that its children end with it.
 * @param {string} program
 * @param {string[]} args
 */
async function start(program, ...args) {
  const home = mkdtempSync(resolve("home-"));
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home };
  const child = spawn(program, args, { env, detached: true, stdio: "ignore" });
  await once(child, "spawn");
  const exit = once(child, "exit");
  const isOpen = () => child.exitCode === null && child.signalCode === null;
  const close = () => {
    if (isOpen()) process.kill(-Number(child.pid));
    return exit;
  };
  return { isOpen, close };
}

/** WebKitGTK's own small browser, where Debian puts it. */
function findMiniBrowser() {
  const paths = readdirSync("/usr/lib").flatMap((folder) =>
    ["4.1", "4.0"].map((version) => `/usr/lib/${folder}/webkit2gtk-${version}/MiniBrowser`),
  );
  const found = process.env.WEBKIT ?? paths.find((path) => existsSync(path));
  if (!found) throw new Error("WebKitGTK's MiniBrowser is missing: name it in WEBKIT");
  return found;
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 */
async function visit(browser, url) {
  await (await browser.newPage()).goto(url, { waitUntil: "commit" });
  return { isOpen: () => browser.isConnected(), close: () => browser.close() };
}

/** @type {Record<string, Open>} */
export const BROWSERS = {
  Chromium: async (url) => visit(await chromium.launch(), url),
  Firefox: async (url) => visit(await firefox.launch(), url),
  WebKit: (url) => start("xvfb-run", "--auto-servernum", findMiniBrowser(), url),
};

/**
 * Serves the current folder, and waits for the page at `path` to request `/verdict?JSON`.
 * @param {Open} open
 * @param {string} path
 */
export async function verdictOf(open, path) {
  const { origin, requests } = await serve(".");
  const browser = await open(origin + path);
  try {
    const deadline = Date.now() + TIMEOUT_MILLISECONDS;
    while (browser.isOpen() && Date.now() < deadline) {
      const report = requests.find((request) => request.startsWith("GET /verdict?"));
      if (report) return JSON.parse(decodeURIComponent(report.split("?")[1]));
      await setTimeout(100);
    }
    throw new Error(`the browser gave no verdict, after these requests: ${requests}`);
  } finally {
    await browser.close();
  }
}
