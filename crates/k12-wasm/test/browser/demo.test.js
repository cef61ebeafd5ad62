// Drives the built page in K12_DEMO, and checks its digests against noble's.

import assert from "node:assert/strict";
import { truncateSync, writeFileSync } from "node:fs";
import { after, afterEach, before, beforeEach, test } from "node:test";
import * as noble from "@noble/hashes/sha3-addons.js";
import { hex, pattern } from "../vectors.js";
import { launch, serve } from "./chromium.js";

const abc = Buffer.from("abc");
const kt128 = (bytes) => hex(noble.kt128(bytes, { dkLen: 32 }));

let browser, server, page, problems;
before(async () => {
  [browser, server] = await Promise.all([launch(), serve(process.env.K12_DEMO)]);
});
after(() => browser.close());

beforeEach(async () => {
  page = await browser.newPage();
  problems = [];
  page.on("pageerror", (error) => problems.push(error));
  page.on("console", (message) => problems.push(message.text()));
  await page.goto(`${server.origin}/index.html`);
  await shows(".digest", kt128(new Uint8Array(0)));
  page.on("request", (request) => problems.push(request.url()));
});
afterEach(async () => {
  await page.close();
  assert.deepEqual(problems, [], "no error, and no request once the page has loaded");
});

/** Waits until a visible element has exactly this text. */
function shows(selector, text) {
  return page
    .locator(selector)
    .and(page.getByText(text, { exact: true }))
    .waitFor();
}

test("typed text, with each kind of setting", async () => {
  assert.equal(page.workers().length, 1);
  await page.fill("#text", "abc");
  await shows(".digest", kt128(abc));

  await page.selectOption("#algorithm", "kt256");
  await page.fill("#customization", "abc");
  await shows(".digest", hex(noble.kt256(abc, { dkLen: 64, personalization: abc })));

  await page.selectOption("#algorithm", "turboshake128");
  await page.fill("#length", "10");
  await page.fill("#domain", "0b");
  await shows(".digest", hex(noble.turboshake128(abc, { dkLen: 10, D: 0x0b })));

  await page.fill("#domain", "80");
  await shows("#problem", "The domain byte must be from 01 to 7F.");
  assert.equal(await page.textContent(".digest"), "");
});

test("comparing with an expected digest", async () => {
  await page.fill("#expected", ` ${kt128(abc).toUpperCase()}  name.txt`);
  await shows(".verdict", "✗ Differs");
  await page.fill("#text", "abc");
  await shows(".verdict", "✓ Matches");
  await page.fill("#expected", kt128(abc).slice(0, 8));
  await shows(".verdict", "✗ Differs in length");
  await page.fill("#expected", "xyz");
  await shows("#problem", "The expected digest is not hex.");
  assert.equal(await page.textContent(".verdict"), "");
});

test("chosen and dropped files, with their names as text", async () => {
  const [name, buffer] = ["<img src=x onerror=alert(1)>.txt", Buffer.from(pattern(2000000))];
  await page.setInputFiles("#files", { name, mimeType: "text/plain", buffer });
  await shows(".name", name);
  await shows(".digest", kt128(buffer));
  await shows(".facts", /^2 MB · [\d.]+ [kMG]B\/s$/);
  assert.equal(await page.locator("img").count(), 0);

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["abc"], "a\u202etxt.exe"));
    return transfer;
  });
  await page.dispatchEvent("#drop", "drop", { dataTransfer });
  await shows(".name", "a\ufffdtxt.exe");
  await shows(".digest", kt128(abc));
});

test("a long file shows progress, and removing it lets the next one start", async () => {
  writeFileSync("sparse.bin", "");
  truncateSync("sparse.bin", 200e9);
  writeFileSync("small.bin", abc);
  await page.setInputFiles("#files", ["sparse.bin", "small.bin"]);
  await shows(".facts", /B of 200 GB · .*B\/s$/);
  assert.ok(
    await page
      .locator("progress:visible")
      .first()
      .evaluate((bar) => bar.value > 0),
  );
  await page.getByRole("button", { name: "Remove" }).first().click();
  await shows(".digest", kt128(abc));
});
