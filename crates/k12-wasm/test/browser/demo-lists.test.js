// The demo page checks lists that the real `k12sum` wrote.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { DESKTOP, demoTest, PHONE, variable } from "./demo-page.js";

const FILES = { a: "one", b: "two", c: "three" };

for (const [size, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  demoTest(
    `each file is compared with its own line, on a ${size}`,
    async (demo) => {
      demo.write({ ...FILES, d: "four" });
      await demo.drop(["a", "b", "c"]);
      await demo.paste(demo.k12sum("c", "a", "b"));
      await demo.showsRows("a: ✓ Matches", "b: ✓ Matches", "c: ✓ Matches");
      await demo.shows("#headline", "✓ All 3 match");

      await demo.paste(demo.k12sum("a", "b", "d"));
      await demo.showsRows("a: ✓ Matches", "b: ✓ Matches", "c: No line", "d: No file");
      await demo.shows("#headline", "Not everything was checked");

      await demo.paste(`${demo.hex("b")}  a\n${demo.hex("a")}  b\n${demo.k12sum("c")}`);
      await demo.showsRows("a: ✗ Differs", "b: ✗ Differs", "c: ✓ Matches");
      await demo.shows("#headline", "✗ The check failed");

      await demo.paste(`${demo.k12sum("a", "b", "c")}${demo.hex("a")}  c`);
      await demo.showsRows("a: ✓ Matches", "b: ✓ Matches", "c: ✓ Matches", "c: ✗ Differs");
      await demo.shows("#headline", "✗ The check failed");
    },
    device,
  );
}

demoTest("the page passes a list just when k12sum -c does", async (demo) => {
  demo.write({ f: "one" });
  await demo.drop(["f"]);
  const hex = demo.hex("f");
  const algorithms = ["kt128", "kt256", "m14", "turboshake128", "turboshake256"];
  const sound = [
    ...algorithms.map((algorithm) => demo.k12sum("--tag", "-a", algorithm, "f")),
    ...["16", "33", "5000"].map((length) => demo.k12sum("-l", length, "f")),
    demo.k12sum("-b", "./f"),
    `kt128(f)= ${hex.toUpperCase()} `,
    `\ufeff# note\r\n\r\n  ${hex}\tf\r\n\ufeff\\${hex} f\r${demo.k12sum("--tag", "-a", "m14", "f")}`,
  ];
  const unsound = [
    `${hex}  f `,
    `${hex}   f`,
    `${hex}  F`,
    `${hex}  f/`,
    `${hex}\u00a0 f`,
    `${hex}0  f`,
    `${hex}00  f`,
    `${hex.slice(0, 30)}  f`,
    `KT256 (f) = ${hex}`,
    `KT128 (f) = `,
    `KT128 () = ${hex}`,
    `KT128 (f) = ${hex} x`,
    `constructor (f) = ${hex}`,
    `Checksums\n${hex}  f`,
    `${hex}\n${hex}  f`,
    `${hex}  f\n\\${hex}  \\f`,
    `# ${hex}  f`,
  ];
  for (const list of [...sound, ...unsound]) {
    const { status } = spawnSync(variable("K12SUM"), ["-c"], { cwd: demo.folder, input: list });
    assert.equal(status, sound.includes(list) ? 0 : 1, list);
    await demo.paste(list);
    await demo.shows("#headline", status === 0 ? /^✓/ : /^(✗|Not)/);
  }
});

demoTest("a line that cannot be checked is told why", async (demo) => {
  demo.write({ f: "one", key: "secret" });
  await demo.drop(["f"]);
  const hex = demo.hex("f");
  const base64 = Buffer.from(hex, "hex").toString("base64");
  /** @type {[string, RegExp][]} */
  const causes = [
    [`${base64}  f`, /Line 1: .*base64/],
    [`KT128 (f) = ${base64}`, /Line 1: .*base64/],
    [`\n${hex.slice(1)}  f`, /Line 2: .*odd count/],
    [`O${hex.slice(1)}  f`, /“O”, which is not a hex digit/],
    [`${hex}\u200b`, /invisible character/],
    [`${hex}\n${hex}`, /no file name/],
    [`SHA3-256 (f) = ${hex}`, /This page cannot compute SHA3-256/],
    [`SHAKE-128(f)= ${hex}`, /This page cannot compute SHAKE-128/],
    [demo.k12sum("--tag", "--key-file", "key", "f"), /HopMAC128 needs a key/],
    [hex.slice(0, 8), /too short to trust/],
    [demo.k12sum("-a", "kt256", "f"), /Pick KT256/],
    [demo.k12sum("--custom", "x", "f"), /customization string/],
  ];
  for (const [list, cause] of causes) {
    await demo.paste(list);
    await demo.shows("#output", cause);
    await demo.shows("#headline", /^✗/);
  }
});

demoTest("the settings stand for k12sum's options", async (demo) => {
  const { page } = demo;
  demo.write({ f: "one" });
  await demo.drop(["f"]);
  await page.selectOption("#algorithm", "kt256");
  await page.fill("#customization", "é");
  await page.fill("#length", "8");
  await demo.paste(demo.k12sum("-a", "kt256", "--custom", "é", "-l", "8", "f"));
  await demo.showsRows("f: ✓ Matches");
  await page.fill("#length", "32");
  await demo.shows(".note", "The digest has 8 bytes, but Output bytes is 32.");
  await demo.paste(demo.k12sum("-a", "turboshake128", "--tag", "f"));
  await demo.shows(".note", /TurboSHAKE128 has no customization string/);
});

demoTest("a digest with no name is compared with every input", async (demo) => {
  demo.write(FILES);
  await demo.drop(["a", "b"]);
  await demo.page.fill("#text", "two");
  for (const list of [demo.hex("b"), `${demo.hex("b")}  -`]) {
    await demo.paste(list);
    await demo.showsRows("Typed text: ✓ Matches", "a: ✗ Differs", "b: ✓ Matches");
  }
  await demo.paste(`${demo.hex("b")}  -\n${demo.k12sum("a")}`);
  await demo.showsRows("Typed text: ✓ Matches", "a: ✓ Matches", "b: No line");
});

demoTest("odd names are found, pasted or opened, with -z too", async (demo) => {
  const names = ["back\\slash", "line\nfeed\r", " *x) = 00 ", "tab\t\u2028", "__proto__"];
  for (const name of names) demo.write({ [`d/${name}`]: name });
  await demo.drop(["d"]);
  for (const options of [[], ["--tag"], ["-z"], ["-z", "--tag"]]) {
    const list = demo.k12sum(...options, "-r", "d");
    await demo.paste(list);
    await demo.shows("#headline", "✓ All 5 match");
    demo.write({ list });
    await demo.page.setInputFiles("#list", demo.path("list"));
    await demo.shows("#headline", "✓ All 5 match");
  }
});

demoTest("the exact name wins, and else another spelling does", async (demo) => {
  const [composed, decomposed] = ["\u00e9", "e\u0301"];
  demo.write({ "d/f": "one", "d\\f": "two", [composed]: "three", [decomposed]: "four" });
  await demo.drop(["d", decomposed]);
  await demo.paste(`${demo.hex("d/f")}  .\\d\\f\n${demo.hex(decomposed)}  ${composed}`);
  await demo.shows("#headline", "✓ All 2 match");

  await demo.paste(`${demo.hex("d/f")}  d\\f\n${demo.hex(decomposed)}  ${composed}`);
  await demo.drop(["d\\f", composed]);
  const exact = ["d\\f: ✗ Differs", `${composed}: ✗ Differs`];
  await demo.showsRows("d/f: No line", `${decomposed}: No line`, ...exact);
});

demoTest("a folder is checked wherever its list was written", async (demo) => {
  demo.write({ "up/d/f": "one", "up/d/d/f": "two", "up/d/e/f": "three" });
  await demo.page.setInputFiles("#folder", demo.path("up/d"));
  for (const start of ["up/d/", "d/", "", "./", "/home/me/d/"]) {
    await demo.paste(demo.k12sum("-r", "up").replaceAll("up/d/", start));
    await demo.showsRows("d/d/f: ✓ Matches", "d/e/f: ✓ Matches", "d/f: ✓ Matches");
  }
});

demoTest(
  "a lone file takes a line with folders only if no other line could be its",
  async (demo) => {
    demo.write({ "x/f": "one", "y/f": "two", xf: "one" });
    await demo.drop(["x/f"]);
    await demo.paste(demo.k12sum("x/f"));
    await demo.showsRows("f: ✓ Matches");
    await demo.shows(".facts", /as x\/f$/);
    await demo.paste(demo.k12sum("x/f", "y/f"));
    await demo.showsRows("f: Ambiguous", "x/f: No file", "y/f: No file");
    await demo.paste(demo.k12sum("xf"));
    await demo.showsRows("f: No line", "xf: No file");

    await demo.drop(["y/f"]);
    await demo.paste(`${demo.hex("x/f")}  f`);
    await demo.showsRows("f: ✓ Matches", "f: ✗ Differs");
  },
);

demoTest("among many files, the one that differs comes first", async (demo) => {
  for (let index = 100; index < 250; index++) demo.write({ [`d/${index}`]: `${index}` });
  await demo.paste(demo.k12sum("-r", "d"));
  demo.write({ "d/249": "altered" });
  await demo.drop(["d"]);
  await demo.shows("#counts", "149 match · 1 differs");
  assert.equal(await demo.page.locator(".name").first().innerText(), "d/249");
  await demo.page.click("#more");
  assert.equal(await demo.page.locator("li").count(), 150);
});

demoTest("a list's file is opened as people save it", async (demo) => {
  demo.write(FILES);
  await demo.drop(["a", "b"]);
  const utf16 = Buffer.from(`\ufeff${demo.k12sum("a").trim()}\r\n`, "utf16le");
  const lists = { le: utf16, be: Buffer.from(utf16).swap16(), "a.k12": `${demo.hex("a")}\r\n` };
  demo.write({ ...lists, unmarked: utf16.subarray(2) });
  for (const name of Object.keys(lists)) {
    await demo.page.fill("#expected", "");
    await demo.drop([name], "#expected");
    await demo.showsRows("a: ✓ Matches", "b: No line");
  }
  await demo.drop(["unmarked"], "#expected");
  await demo.shows("#list-problem", /^unmarked was not opened.*no byte-order mark/);
  await demo.showsRows("a", "b");
});
