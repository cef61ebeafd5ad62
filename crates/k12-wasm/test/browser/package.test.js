// The package's folder on a static host, with no bundler, in each engine.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ROWS } from "../vectors.js";
import { BROWSERS, verdictOf } from "./engines.js";

for (const [name, open] of Object.entries(BROWSERS)) {
  test(name, async () => {
    assert.deepEqual(await verdictOf(open, "/test/browser/page.html"), [
      `${ROWS} vectors on simd128`,
      `${ROWS} vectors on scalar`,
    ]);
  });
}
