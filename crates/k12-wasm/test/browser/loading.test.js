import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch } from "./chromium.js";
import { serve } from "./server.js";

const browser = await launch();
after(() => browser.close());
writeFileSync("plain.html", '<!doctype html><link rel="icon" href="data:,">');

/**
 * What `action` returns or throws in a page with the package, under a Content Security Policy.
 * @param {string} policy
 * @param {(k12: typeof import("k12-wasm")) => Promise<unknown>} action
 */
async function inPage(policy, action) {
  const page = await browser.newPage();
  await page.goto(`${(await serve(".")).origin}/plain.html`);
  return page.evaluate(`import("/node_modules/k12-wasm/index.js").then(async (k12) => {
    const properties = { httpEquiv: "Content-Security-Policy", content: "${policy}" };
    document.head.append(Object.assign(document.createElement("meta"), properties));
    await (${action})(k12);
    return k12.backend() + " " + k12.toHex(k12.kt128("", { length: 4 }));
  }).catch(String)`);
}

test("init fetches nothing, and needs only 'wasm-unsafe-eval'", async () => {
  const policy = "default-src 'none'; script-src 'wasm-unsafe-eval'";
  assert.equal(await inPage(policy, (k12) => k12.init()), "simd128 1ac2d450");
  assert.match(await inPage("default-src 'none'", (k12) => k12.init()), /Content Security/i);
});

test("a module by URL, and a missing one", async () => {
  const policy = "connect-src 'self'";
  const found = await inPage(policy, (k12) => k12.init("/node_modules/k12-wasm/scalar.wasm"));
  assert.equal(found, "scalar 1ac2d450");
  const missing = await inPage(policy, (k12) => k12.init("/gone.wasm"));
  assert.match(missing, /could not load \/gone\.wasm.*404/);
});
