// Opens a page in each of the three engines. The page reports by itself, so no driver is needed:
// Playwright's work only with its own builds of Firefox and WebKit.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { launch, serve } from "./chromium.js";

/** @typedef {(url: string) => Promise<{ isOpen(): boolean, close(): Promise<unknown> }>} Open */

const TIMEOUT_MILLISECONDS = 300_000;

/** The page is at an address, so Firefox needs no names, and without them it calls no service. */
const FIREFOX_PREFERENCES = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "browser.preonboarding.enabled": false,
  "dom.max_script_run_time": 0,
};

/**
 * Starts a program in a process group of its own, so that its children end with it.
 * @param {string} home
 * @param {string} program
 * @param {string[]} args
 */
async function start(home, program, ...args) {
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

const newHome = () => mkdtempSync(resolve("home-"));

/** @type {Record<string, Open>} */
export const BROWSERS = {
  async Chromium(url) {
    const browser = await launch();
    await (await browser.newPage()).goto(url, { waitUntil: "commit" });
    return { isOpen: () => browser.isConnected(), close: () => browser.close() };
  },

  Firefox(url) {
    const home = newHome();
    const lines = Object.entries(FIREFOX_PREFERENCES).map(
      ([name, value]) => `user_pref("${name}", ${value});`,
    );
    writeFileSync(join(home, "user.js"), lines.join("\n"));
    return start(home, process.env.FIREFOX ?? "firefox-esr", "--headless", "--profile", home, url);
  },

  WebKit: (url) => start(newHome(), "xvfb-run", "--auto-servernum", findMiniBrowser(), url),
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
