// Drives the built page in K12_DEMO as a user does, with real files and the `k12sum` in K12SUM.
// K12_BROWSER is `chromium` or `firefox`.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import * as chromium from "./chromium.js";
import * as firefox from "./firefox.js";
import { serve } from "./server.js";

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

const PATIENCE_MILLISECONDS = 30_000;

/** @param {string} name */
function variable(name) {
  return process.env[name] ?? assert.fail(`${name} is not set`);
}

export const IS_FIREFOX = variable("K12_BROWSER") === "firefox";
const driver = IS_FIREFOX ? firefox : chromium;

/** @type {Browser} */
let browser;
let origin = "";
before(async () => {
  [browser, { origin }] = await Promise.all([driver.launch(), serve(variable("K12_DEMO"))]);
});
after(() => browser.close());

/**
 * A test with a page and a folder of its own.
 * @param {string} name
 * @param {(demo: Demo) => Promise<void>} body
 * @param {BrowserContextOptions} device
 */
export function demoTest(name, body, device = DESKTOP) {
  test(name, async () => {
    const demo = new Demo(await browser.newPage({ ...device, permissions: driver.PERMISSIONS }));
    /** @type {string[]} */
    const problems = [];
    demo.page.on("pageerror", (error) => problems.push(error.message));
    demo.page.on("request", (request) => {
      const url = new URL(request.url());
      const isOwnFile = url.origin === origin && url.search === "" && request.method() === "GET";
      if (!isOwnFile) problems.push(request.url());
    });
    try {
      await demo.page.goto(`${origin}/index.html`);
      await demo.page.locator(".digest").waitFor();
      await body(demo);
      assert.deepEqual(problems, [], "no error, and no request but for the page's own files");
    } finally {
      await demo.page.close();
      rmSync(demo.folder, { recursive: true });
    }
  });
}

export class Demo {
  folder = mkdtempSync(join(tmpdir(), "k12-demo-"));

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {string} name */
  path(name) {
    return join(this.folder, name);
  }

  /** @param {Record<string, string | Uint8Array>} files */
  write(files) {
    for (const [name, contents] of Object.entries(files)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), contents);
    }
  }

  /** @param {Record<string, string>} targets The target of each symbolic link, by its name. */
  link(targets) {
    for (const [name, target] of Object.entries(targets)) symlinkSync(target, this.path(name));
  }

  /** @param {string[]} args */
  k12sum(...args) {
    const cwd = this.folder;
    return execFileSync(variable("K12SUM"), args, { cwd, encoding: "utf8", stdio: "pipe" });
  }

  /**
   * The digest alone.
   * @param {string[]} args
   */
  hex(...args) {
    return this.k12sum("--no-names", ...args).trim();
  }

  /**
   * Drags files or folders from the disk.
   * @param {string[]} names
   */
  async drop(names, selector = "#drop") {
    const paths = names.map((name) => this.path(name));
    await driver.drop(this.page, paths, await this.#pointIn(selector));
  }

  /** @param {string} selector */
  async doubleClick(selector) {
    await driver.doubleClick(this.page, await this.#pointIn(selector));
  }

  /** @param {string} selector */
  async #pointIn(selector) {
    const element = this.page.locator(selector).first();
    await element.scrollIntoViewIfNeeded();
    const box = (await element.boundingBox()) ?? assert.fail(selector);
    return { x: box.x + 9, y: box.y + 9 };
  }

  /** @param {string} name */
  chooseFolder(name) {
    return driver.chooseFolder(this.page, "#folder", this.path(name));
  }

  /** @param {number} pixels */
  setTextSize(pixels) {
    return driver.setTextSize(this.page, pixels);
  }

  /**
   * Replaces the list by way of the clipboard, or of a file if the clipboard would alter it.
   * @param {string} list
   */
  async paste(list) {
    if (IS_FIREFOX && /\0|\r(?!\n)/.test(list)) {
      this.write({ "pasted list": list });
      return this.open("pasted list");
    }
    await this.page.fill("#expected", "");
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), list);
    await this.page.press("#expected", "ControlOrMeta+V");
  }

  /**
   * Opens a list's file.
   * @param {string} name
   */
  async open(name) {
    await this.page.fill("#expected", "");
    await this.page.setInputFiles("#list", this.path(name));
  }

  /**
   * Runs `k12sum -c`, which may fail.
   * @param {string[]} args
   */
  check(...args) {
    return spawnSync(variable("K12SUM"), ["-c", ...args], { cwd: this.folder, encoding: "utf8" });
  }

  /** @param {string} selector */
  async assertOnScreen(selector) {
    const box = (await this.page.locator(selector).first().boundingBox()) ?? assert.fail(selector);
    const { height = 0 } = this.page.viewportSize() ?? {};
    assert.ok(box.y >= 0 && Math.floor(box.y + box.height) <= height, selector);
  }

  /**
   * Waits until the rows are these, each as its name and then its verdict, if it has one.
   * @param {string[]} expected
   */
  showsRows(...expected) {
    return this.#showsAll("#results .heading", expected);
  }

  /**
   * Waits until the folders' summaries are these, each as its name and then its verdict.
   * @param {string[]} expected
   */
  showsFolders(...expected) {
    return this.#showsAll("#folders [role=status]", expected);
  }

  /**
   * @param {string} selector
   * @param {string[]} expected
   */
  async #showsAll(selector, expected) {
    const read = () => this.page.locator(selector).allInnerTexts();
    const texts = await poll(
      async () => (await read()).map((text) => text.replace("\n", ": ").replaceAll("\u00a0", " ")),
      (found) => isDeepStrictEqual(found, expected),
    );
    assert.deepEqual(texts, expected);
  }

  /**
   * Waits until a visible element has this text.
   * @param {string} selector
   * @param {string | RegExp} expected
   */
  async shows(selector, expected) {
    /** @param {string[]} texts */
    const isShown = (texts) =>
      texts.some((text) =>
        typeof expected === "string" ? text === expected : expected.test(text),
      );
    const read = () => this.page.locator(`${selector}:visible`).allInnerTexts();
    const texts = await poll(
      async () => (await read()).map((text) => text.replaceAll("\u00a0", " ")),
      isShown,
    );
    assert.ok(isShown(texts), `${selector} shows ${JSON.stringify(texts)}, not ${expected}`);
  }
}

/**
 * The first value that is right, or else the last one.
 * @template Value
 * @param {() => Promise<Value>} read
 * @param {(value: Value) => boolean} isRight
 */
async function poll(read, isRight) {
  const deadline = performance.now() + PATIENCE_MILLISECONDS;
  for (;;) {
    const value = await read();
    if (isRight(value) || performance.now() > deadline) return value;
    await setTimeout(20);
  }
}
