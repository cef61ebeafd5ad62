// Headless Chromium, and the things that a user does to it which Playwright cannot.

import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { findProgram } from "./programs.js";

/** @import { Page } from "playwright-core" */

export const PERMISSIONS = ["clipboard-read", "clipboard-write"];

export function launch() {
  return chromium.launch({
    executablePath: findProgram("CHROMIUM", "chromium", "chromium-browser", "google-chrome"),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}

/**
 * @param {Page} page
 * @param {{ x: number, y: number }} point
 */
export function doubleClick(page, { x, y }) {
  return page.mouse.dblclick(x, y);
}

/**
 * Drags files or folders from the disk. Unlike a scripted event, this gives the page real ones.
 * @param {Page} page
 * @param {string[]} files
 * @param {{ x: number, y: number }} point
 */
export async function drop(page, files, point) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
    await session.send("Input.dispatchDragEvent", { type, ...point, data });
  }
  await session.detach();
}

/**
 * Playwright's own way to fill a chooser makes up some of its events. This one has the browser's.
 * @param {Page} page
 * @param {string} selector
 * @param {string} folder
 */
export async function chooseFolder(page, selector, folder) {
  const session = await page.context().newCDPSession(page);
  const expression = `document.querySelector("${selector}")`;
  const { result } = await session.send("Runtime.evaluate", { expression });
  const objectId = result.objectId ?? assert.fail(selector);
  await session.send("DOM.setFileInputFiles", { objectId, files: [folder] });
}

/**
 * @param {Page} page
 * @param {number} pixels
 */
export async function setTextSize(page, pixels) {
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: pixels } });
}
