// The demo page's controls, and what it shows as its inputs come, change and go.

import assert from "node:assert/strict";
import { mkdirSync, truncateSync, writeFileSync } from "node:fs";
import * as noble from "@noble/hashes/sha3-addons.js";
import { hex, pattern } from "../vectors.js";
import { DESKTOP, demoTest, IS_FIREFOX, PHONE } from "./demo-page.js";

const abc = Buffer.from("abc");
/** @param {string | Uint8Array} data */
const kt128 = (data) => hex(noble.kt128(Buffer.from(data), { dkLen: 32 }));

demoTest("typed text, with each kind of setting", async (demo) => {
  const { page } = demo;
  await demo.shows(".digest", kt128(""));
  await page.fill("#text", "abc");
  await demo.shows(".digest", kt128(abc));

  await page.selectOption("#algorithm", "kt256");
  await page.fill("#customization", "abc");
  await demo.shows(".digest", hex(noble.kt256(abc, { dkLen: 64, personalization: abc })));
  await demo.shows(".facts", "KT256, customized · 3 B");

  await page.selectOption("#algorithm", "turboshake128");
  await page.fill("#length", "100");
  await page.fill("#domain", "0b");
  await demo.shows(".digest", hex(noble.turboshake128(abc, { dkLen: 100, D: 0x0b })));

  await page.fill("#domain", "80");
  await demo.shows("#problem", "The domain byte must be from 01 to 7F.");
  await demo.showsRows();
});

demoTest("an empty text box gets no verdict", async (demo) => {
  for (const text of ["abc", ""]) {
    await demo.paste(kt128(text));
    await demo.shows("#headline", "Add what you want to check");
    await demo.showsRows();
  }
  await demo.paste(` 0x${kt128(abc).toUpperCase()} \n`);
  await demo.page.fill("#text", "abd");
  await demo.showsRows("Typed text: ✗ Differs");
  await demo.page.fill("#text", "abc");
  await demo.showsRows("Typed text: ✓ Matches");
  await demo.page.fill("#text", "");
  await demo.showsRows();
});

demoTest("a change of the text or a setting takes the match away at once", async (demo) => {
  await demo.paste(kt128(abc));
  for (const selector of ["#text", "#customization"]) {
    await demo.page.fill("#text", "abc");
    await demo.shows("#headline", "✓ The digest matches");
    const shown = await demo.page.locator(selector).evaluate((field) => {
      Object.assign(field, { value: "x" }).dispatchEvent(new Event("input", { bubbles: true }));
      return document.querySelector("#output")?.textContent ?? "";
    });
    assert.doesNotMatch(shown, /✓|[0-9a-f]{64}/);
  }
});

demoTest("after going back, the digest is that of what the controls hold", async (demo) => {
  const { page } = demo;
  await page.fill("#text", "abc");
  await page.selectOption("#algorithm", "kt256");
  await page.route("**/other.html", (route) => route.fulfill({ body: "Another page" }));
  await page.goto(new URL("other.html", page.url()).href);
  await page.goBack();
  await demo.shows(".digest", hex(noble.kt256(abc, { dkLen: 64 })));
  assert.equal(await page.inputValue("#text"), "abc");
});

demoTest("names are shown as text, with what is invisible spelled out", async (demo) => {
  const markup = "<img src=x onerror=alert(1)>.txt";
  const names = [markup, "a\u202etxt.exe", "b\x1b[2K\n", "c\u200b "];
  demo.write(Object.fromEntries(names.map((name) => [name, pattern(2000000)])));
  await demo.drop(names);
  await demo.showsRows(markup, "a\\u{202e}txt.exe", "b\\u{1b}[2K\\u{a}", "c\\u{200b}\\u{20}");
  await demo.shows(".digest", kt128(pattern(2000000)));
  await demo.shows(".facts", /^KT128 · 2 MB · [\d.]+ [kMG]B\/s$/);
});

demoTest("a long file shows progress, and removing it lets the next one start", async (demo) => {
  demo.write({ sparse: "", small: abc });
  truncateSync(demo.path("sparse"), 200e9);
  await demo.page.setInputFiles("#files", [demo.path("sparse"), demo.path("small")]);
  await demo.shows(".facts", /B of 200 GB · .*B\/s$/);
  await demo.paste(kt128(abc));
  await demo.shows("#headline", "Checking…");
  await demo.page.locator(".remove").first().click();
  await demo.showsRows("small: ✓ Matches");
});

demoTest("a folder gives its files, and says what it cannot give", async (demo) => {
  demo.write({ "d/b/c": "c", "d/.a": "a" });
  writeFileSync(Buffer.from(demo.path("d/\xe9"), "latin1"), "");
  mkdirSync(demo.path("empty"));
  await demo.drop(["d", "empty"]);
  // Firefox leaves such a name out of the folder.
  const notUtf8 = IS_FIREFOX ? [] : ["d/\ufffd: ✗ Not read"];
  await demo.showsRows(...notUtf8, "d/.a", "d/b/c");
  await demo.shows(".digest", kt128("c"));
  if (!IS_FIREFOX) await demo.shows(".note", /a name that is not UTF-8/);
  await demo.showsFolders(`d: ${2 + notUtf8.length} files`, "empty: No files");
});

demoTest("Copy tells whether it worked", async (demo) => {
  const { page } = demo;
  await page.click(".copy");
  await demo.shows(".copy", "Copied");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), kt128(""));

  // A page that is not served securely has no clipboard.
  await page.evaluate(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
  await page.click(".copy");
  await demo.shows(".copy", "Not copied");
  assert.equal(await page.evaluate(() => String(getSelection())), kt128(""));
});

for (const [size, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  demoTest(
    `a double click on Remove removes one row, on a ${size}`,
    async (demo) => {
      demo.write({ a: "a", b: "b", c: "c", d: "d", e: "e" });
      await demo.drop(["a", "b", "c", "d", "e"]);
      await demo.shows(".digest", kt128("e"));
      await demo.doubleClick(".remove");
      await demo.showsRows("b", "c", "d", "e");
      await demo.page.locator(".remove").first().press("Enter");
      await demo.showsRows("c", "d", "e");
    },
    device,
  );
}

/** @type {Record<string, (route: import("playwright-core").Route) => Promise<void>>} */
const BROKEN_WORKERS = {
  "its worker": (route) => route.fulfill({ status: 404, contentType: "text/javascript" }),
  WebAssembly: async (route) => {
    const response = await route.fetch();
    const body = `delete globalThis.WebAssembly;${await response.text()}`;
    await route.fulfill({ response, body });
  },
};

for (const [part, serveWorker] of Object.entries(BROKEN_WORKERS)) {
  demoTest(`without ${part}, the page goes on saying that it cannot hash`, async (demo) => {
    await demo.page.route("**/worker-*.js", serveWorker);
    await demo.page.reload();
    await demo.shows("#problem", /^The page cannot hash/);
    await demo.page.fill("#text", "abc");
    await demo.paste(kt128(abc));
    await demo.shows("#problem", /^The page cannot hash/);
    await demo.showsRows();
  });
}

demoTest("without its list parser, the page still hashes, and refuses every list", async (demo) => {
  await demo.page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await demo.page.reload();
  await demo.page.fill("#text", "abc");
  await demo.shows(".digest", kt128(abc));
  await demo.paste(kt128(abc));
  await demo.shows("#summary", /^✗ Cannot check.*parser did not load/s);
});

demoTest(
  "on a phone, the result is on the screen and each control fits a finger",
  async (demo) => {
    const { page } = demo;
    await page.fill("#text", "abc");
    await demo.shows(".digest", kt128(abc));
    await demo.assertOnScreen("li");
    await page.fill("#text", "");

    const names = ["long".repeat(30), "b"];
    demo.write(Object.fromEntries(names.map((name) => [name, name])));
    await page.setInputFiles(
      "#files",
      names.map((name) => demo.path(name)),
    );
    await demo.paste(demo.k12sum("--tag", "-a", "kt256", ...names));
    await demo.shows("#headline", "✓ All 2 match");
    await demo.assertOnScreen("#summary");
    await demo.assertOnScreen(".verdict");
    assert.equal(await page.evaluate("document.body.scrollWidth"), PHONE.viewport.width);
    for (const control of await page.locator(":is(button, input, select):visible").all()) {
      const { width = 0, height = 0 } = (await control.boundingBox()) ?? {};
      assert.ok(width >= 44 && height >= 44, await control.evaluate((node) => node.outerHTML));
    }
  },
  PHONE,
);
