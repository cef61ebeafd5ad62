// The system's Firefox, and the things that a user does to it which Playwright cannot.
//
// Playwright drives it over WebDriver BiDi. Its versions from 1.65 on need a command that Firefox
// 153 lacks, which is why package.json holds an older one.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { firefox } from "playwright-core";
import { findProgram } from "./programs.js";

/** @import { Page } from "playwright-core" */

/**
 * Firefox opens the clipboard by a preference instead.
 * @type {string[]}
 */
export const PERMISSIONS = [];

const PREFERENCES = {
  // The pages are at an address, so Firefox needs no names, and without them it calls no service.
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.events.testing.asyncClipboard": true,
  // Playwright loses track of a page that comes back from this cache, and turns off Chromium's too.
  "browser.sessionhistory.max_total_viewers": 0,
};

/** A headless Firefox cannot drag, so each gets a display of its own, and with it a clipboard. */
export async function launch() {
  const executablePath = findProgram("FIREFOX", "firefox-esr", "firefox");
  const screen = ["-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"];
  const display = spawn("Xvfb", screen, { stdio: ["ignore", "pipe", "ignore"] });
  await once(display, "spawn");
  try {
    const [number] = await once(display.stdout, "data");
    const browser = await firefox.launch({
      channel: "moz-firefox",
      executablePath,
      headless: false,
      args: ["--remote-allow-system-access"],
      env: { PATH: process.env.PATH, HOME: process.cwd(), DISPLAY: `:${Number(number)}` },
      firefoxUserPrefs: PREFERENCES,
    });
    return browser.on("disconnected", () => display.kill());
  } catch (error) {
    display.kill();
    throw error;
  }
}

/**
 * Playwright has no public way to send a BiDi command.
 * @param {Page} page
 */
function sessionOf(page) {
  return Reflect.get(page, "_connection").toImpl(page).delegate._session;
}

/**
 * Playwright sends each click by itself, and Firefox then counts neither as a second one.
 * @param {Page} page
 * @param {{ x: number, y: number }} point
 */
export async function doubleClick(page, point) {
  const click = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  const actions = [{ type: "pointerMove", ...point }, ...click, ...click];
  const session = sessionOf(page);
  await session.send("input.performActions", {
    context: session.sessionId,
    actions: [{ type: "pointer", id: "double click", actions }],
  });
}

/**
 * Runs a script in Firefox's own interface, where `owner` is the window that shows the page.
 * @param {Page} page
 * @param {string} script
 */
async function inInterface(page, script) {
  const session = sessionOf(page);
  const { contexts } = await session.send("browsingContext.getTree", { "moz:scope": "chrome" });
  const { exceptionDetails } = await session.send("script.evaluate", {
    expression: `{
      const owner = [...Services.wm.getEnumerator("navigator:browser")]
        .find(({ gBrowser }) => gBrowser.currentURI.spec === "${page.url()}");
      ${script}
    }`,
    target: { context: contexts[0].context },
    awaitPromise: false,
  });
  assert.equal(exceptionDetails?.text, undefined);
}

/**
 * Drags files or folders from the disk. They enter by the window, as a file manager's do, so the
 * page gets real ones.
 * @param {Page} page
 * @param {string[]} files
 * @param {{ x: number, y: number }} point
 */
export function drop(page, files, { x, y }) {
  return inInterface(
    page,
    `Cc["@mozilla.org/widget/dragservice;1"].getService(Ci.nsIDragService)
      .startDragSessionForTests(owner, Ci.nsIDragService.DRAGDROP_ACTION_COPY);
    // Only the data at the start of a drag may have several items added.
    const data = new owner.DataTransfer().mozCloneForEvent("ondragstart");
    for (const [index, path] of ${JSON.stringify(files)}.entries()) {
      const file = Cc["@mozilla.org/file/local;1"].createInstance(Ci.nsIFile);
      file.initWithPath(path);
      data.mozSetDataAt("application/x-moz-file", file, index);
    }
    const { windowUtils, gBrowser: { selectedBrowser: view } } = owner;
    windowUtils.dragSession.dataTransfer = data.mozCloneForEvent("drop");
    const { left, top } = view.getBoundingClientRect();
    for (const type of ["dragover", "drop"]) {
      const event = owner.document.createEvent("DragEvent");
      event.initDragEvent(type, true, true, owner, 0, view.screenX + ${x}, view.screenY + ${y},
        left + ${x}, top + ${y}, false, false, false, false, 0, null, data.mozCloneForEvent(type));
      windowUtils.dispatchDOMEventViaPresShellForTesting(view, event);
    }
    windowUtils.dragSession.endDragSession(true);`,
  );
}

/**
 * BiDi cannot give a folder to a chooser. But Firefox lets one be dropped on it, and then lists it
 * as it does a chosen one.
 * @param {Page} page
 * @param {string} selector
 * @param {string} folder
 */
export async function chooseFolder(page, selector, folder) {
  const chooser = page.locator(selector);
  await chooser.evaluate((input) => {
    input.style.cssText = "display: block !important; position: fixed; inset: 0; z-index: 9";
    input.addEventListener("drop", (event) => event.stopPropagation(), { once: true });
  });
  await drop(page, [folder], { x: 9, y: 9 });
  await chooser.evaluate((input) => input.removeAttribute("style"));
}

/**
 * This holds for the later pages too.
 * @param {Page} page
 * @param {number} pixels
 */
export function setTextSize(page, pixels) {
  return inInterface(page, `Services.prefs.setIntPref("font.size.variable.x-western", ${pixels})`);
}
