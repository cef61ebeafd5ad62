// What the demo page makes of a file that changes on the disk. It knows only what the browser tells it.

import assert from "node:assert/strict";
import { rmSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { demoTest, IS_FIREFOX } from "./demo-page.js";

demoTest(
  "a deleted file loses its match, and an edited one fails once it is added again",
  async (demo) => {
    demo.write({ edited: "abc", deleted: "abc" });
    utimesSync(demo.path("edited"), 1e9, 1e9);
    await demo.drop(["edited", "deleted"]);
    await demo.paste(demo.k12sum("edited", "deleted"));
    await demo.shows("#headline", "✓ All 2 match");
    demo.write({ edited: "abd" });
    rmSync(demo.path("deleted"));
    if (IS_FIREFOX) await demo.showsRows("deleted: ✗ Not read", "edited: ✓ Matches");
    else await demo.showsRows("edited: ✗ Not read", "deleted: ✗ Not read");
    await demo.drop(["edited"]);
    await demo.shows(".verdict", "✗ Differs");
  },
);

// Firefox does not tell a page that a file has been written to.
if (!IS_FIREFOX) {
  demoTest("a file that is written to while it is hashed gets no digest", async (demo) => {
    demo.write({ sparse: "" });
    truncateSync(demo.path("sparse"), 200e9);
    await demo.drop(["sparse"]);
    await demo.shows(".facts", /B of 200 GB/);
    writeFileSync(demo.path("sparse"), "x", { flag: "r+" });
    await demo.shows(".note", /has changed since it was added/);
  });

  demoTest("a file that changes later loses its match, until it is added again", async (demo) => {
    const names = ["same", "edited", "empty", "deleted", "d/edited", "d/empty"];
    for (const name of names) {
      demo.write({ [name]: name.endsWith("empty") ? "" : "abc" });
      // The clock for modification times may not tick before the write below.
      utimesSync(demo.path(name), 1e9, 1e9);
    }
    await demo.drop([...names.slice(0, 4), "d"]);
    await demo.paste(demo.k12sum(...names));
    await demo.shows("#headline", "✓ All 6 match");

    demo.write({ edited: "abd", empty: "x", "d/edited": "abd", "d/empty": "x" });
    rmSync(demo.path("deleted"));
    await demo.showsRows(...names.slice(1).map((name) => `${name}: ✗ Not read`), "same: ✓ Matches");
    await demo.shows(".note", /has changed since it was added/);
    await demo.shows(".note", /moved or deleted/);
    assert.equal(await demo.page.locator(".digest:visible").count(), 1);

    await demo.drop(["edited"]);
    await demo.shows("#counts", "1 matches · 1 differs · 4 cannot be read");
  });
}
