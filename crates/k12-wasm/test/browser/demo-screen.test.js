// The demo page stays usable: with many files, on a phone, with large text, and by keyboard.

import assert from "node:assert/strict";
import { rmSync, truncateSync } from "node:fs";
import { DESKTOP, demoTest, PHONE } from "./demo-page.js";

/** @import { Demo } from "./demo-page.js" */

/**
 * Fills the folder `d` with small files.
 * @param {Demo} demo
 * @param {number} count
 */
function writeMany(demo, count) {
  for (let index = 1000; index < 1000 + count; index++) demo.write({ [`d/${index}`]: `${index}` });
}

for (const [size, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  demoTest(
    `overall progress is in view wherever the page is scrolled to, on a ${size}`,
    async (demo) => {
      writeMany(demo, 150);
      demo.write({ "d/large": "" });
      truncateSync(demo.path("d/large"), 200e9);
      await demo.drop(["d"]);
      await demo.shows("#overall", /^Hashed 150 of 151 files · .*B of 200 GB/);
      for (const top of [0, 3000, 1e6]) {
        await demo.page.evaluate((top) => scrollTo({ top }), top);
        await demo.assertOnScreen("#overall");
      }
      await demo.page.click("#clear");
      await demo.page.locator("#overall").waitFor({ state: "hidden" });
    },
    device,
  );
}

demoTest("many files are taken a few at a time, so that the page does not freeze", async (demo) => {
  // Posting a file and first asking its size each wait for another process. The test counts how
  // many of those calls run without a pause.
  await demo.page.addInitScript(() => {
    let inARow = 0;
    const [post, seen] = [Worker.prototype.postMessage, new WeakSet()];
    const size = Object.getOwnPropertyDescriptor(Blob.prototype, "size")?.get;
    const count = () => {
      if (inARow++ === 0) queueMicrotask(() => (inARow = 0));
      Reflect.set(window, "most", Math.max(inARow, Reflect.get(window, "most") ?? 0));
    };
    Worker.prototype.postMessage = function (/** @type {unknown} */ message) {
      count();
      post.call(this, message);
    };
    Object.defineProperty(Blob.prototype, "size", {
      get() {
        if (!seen.has(this)) count();
        seen.add(this);
        return size?.call(this);
      },
    });
  });
  await demo.page.reload();
  writeMany(demo, 300);
  await demo.paste(demo.k12sum("-r", "d"));
  await demo.chooseFolder("d");
  await demo.shows("#headline", "✓ All 300 match");
  await demo.page.fill("#customization", "hash them all again");
  await demo.page.click("#clear");
  const most = Number(await demo.page.evaluate("most"));
  assert.ok(most <= 20, `${most} calls in a row`);
});

demoTest("the focus stays nearby when the button that has it goes", async (demo) => {
  const { page } = demo;
  writeMany(demo, 102);
  await demo.drop(["d"]);
  await demo.shows("#more", /Show/);
  await page.press("#more", "Enter");
  await demo.shows("li:focus .name", "d/1100");
  await page.press("li:focus .remove", "Enter");
  await demo.shows("li:focus .name", "d/1101");
  await page.press("li:focus .remove", "Enter");
  await demo.shows("li:focus .name", "d/1099");
  await page.press("#clear", "Enter");
  await demo.shows(":focus", "Choose files");
});

demoTest("the focus stays on a row whose digest is taken back", async (demo) => {
  demo.write({ f: "one" });
  await demo.drop(["f"]);
  await demo.shows(".digest", demo.hex("f"));
  await demo.page.focus(".copy");
  rmSync(demo.path("f"));
  await demo.shows("li:focus .verdict", "✗ Not read");
});

for (const pixels of [16, 24, 32]) {
  demoTest(
    `on a narrow phone with ${pixels}-pixel text, nothing runs off the edge or out of its box`,
    async (demo) => {
      const { page } = demo;
      await demo.setTextSize(pixels);
      writeMany(demo, 101);
      await demo.paste(`${demo.k12sum("-r", "d")}SHA256 (d/1000) = ${demo.hex("d/1000")}\nTitle`);
      demo.write({ [`${"long".repeat(20)}/other`]: "" });
      await demo.drop(["d", "long".repeat(20)]);
      await demo.shows("#counts", "101 match · 1 is not checked · 1 input has no line");
      for (const algorithm of ["kt128", "turboshake128"]) {
        await page.selectOption("#algorithm", algorithm);
        const spilled = await page.locator("body *:visible").evaluateAll((elements) =>
          elements
            .filter((element) => {
              // An inline element has no width of its own to be cut at.
              const isCut =
                element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1;
              const { right } = element.getBoundingClientRect();
              return right > 320 || (isCut && !element.matches("textarea"));
            })
            .map((element) => element.outerHTML.slice(0, 60)),
        );
        assert.deepEqual(spilled.slice(0, 5), []);
      }
    },
    { ...PHONE, viewport: { width: 320, height: 640 } },
  );
}
