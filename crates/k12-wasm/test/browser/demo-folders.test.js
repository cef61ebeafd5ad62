// The demo page checks whole folders, as `k12sum --audit` does.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, renameSync, rmSync, utimesSync } from "node:fs";
import { demoTest } from "./demo-page.js";

const FOLDER = { "d/a": "one", "d/b": "two" };

for (const [where, start] of Object.entries({ above: "d/", inside: "" })) {
  demoTest(`each copy is checked against the whole of a list written ${where} it`, async (demo) => {
    demo.write({ ...FOLDER, "copy/a": "one" });
    await demo.paste(demo.k12sum("-r", "d").replaceAll("d/", start));
    await demo.drop(["d"]);
    await demo.shows("#headline", "✓ All 2 match");
    await demo.drop(["copy"]);
    const matches = ["copy/a", "d/a", "d/b"].map((name) => `${name}: ✓ Matches`);
    await demo.showsRows("copy/b: No file", ...matches);
    await demo.shows("#headline", "Not everything was checked");
  });
}

demoTest(
  "two copies of one name, dropped together, do not fill each other's gaps",
  async (demo) => {
    demo.write({ ...FOLDER, "x/d/a": "one", "y/d/b": "two" });
    await demo.paste(demo.k12sum("-r", "d"));
    await demo.drop(["x/d", "y/d"]);
    await demo.shows("#counts", "2 match · 2 lines have no file");
  },
);

demoTest(
  "folders that are different parts of a list need not hold each other's files",
  async (demo) => {
    demo.write({ ...FOLDER, "e/a": "three", f: "four" });
    await demo.paste(demo.k12sum("-r", "d", "e", "f"));
    await demo.drop(["d", "e", "f"]);
    await demo.shows("#headline", "✓ All 4 match");
  },
);

demoTest("a copy whose accents are decomposed is checked beside the original", async (demo) => {
  demo.write({ "d/\u00e9": "one", "copy/e\u0301": "two" });
  await demo.paste(demo.k12sum("-r", "d"));
  await demo.drop(["d", "copy"]);
  await demo.showsRows("copy/e\u0301: ✗ Differs", "d/\u00e9: ✓ Matches");
});

demoTest("a folder that is added again replaces the old one", async (demo) => {
  demo.write(FOLDER);
  await demo.paste(demo.k12sum("-r", "d"));
  demo.write({ "d/b": "damaged", "d/stray": "" });
  await demo.drop(["d"]);
  await demo.showsRows("d/b: ✗ Differs", "d/stray: No line", "d/a: ✓ Matches");

  demo.write({ "d/b": "two" });
  rmSync(demo.path("d/stray"));
  await demo.drop(["d"]);
  await demo.showsRows("d/a: ✓ Matches", "d/b: ✓ Matches");
  await demo.shows("#addition-note", "d has replaced what was added under that name.");

  // A copy of the same name cannot be told from the folder itself.
  demo.write({ "backup/d/a": "one" });
  await demo.chooseFolder("backup/d");
  await demo.showsRows("d/b: No file", "d/a: ✓ Matches");
});

demoTest(
  "a file that is added again has one row, and another of its name has its own",
  async (demo) => {
    demo.write({ f: "one", g: "two", "other/f": "0ne" });
    for (const name of ["f", "other/f"]) utimesSync(demo.path(name), 1e9, 1e9);
    await demo.drop(["g", "f"]);
    await demo.showsRows("g", "f");
    await demo.drop(["f"]);
    await demo.showsRows("f", "g");
    await demo.drop(["other/f"]);
    await demo.shows(".digest", demo.hex("other/f"));
    await demo.showsRows("f", "f", "g");
  },
);

demoTest(
  "the list needs no line in the folder that holds it, but a lookalike does",
  async (demo) => {
    demo.write(FOLDER);
    const list = demo.k12sum("-r", "d");
    demo.write({ "d/sums": list });
    demo.k12sum("-c", "d/sums", "--audit", "d");
    await demo.drop(["d"]);
    await demo.open("d/sums");
    await demo.showsRows("d/a: ✓ Matches", "d/b: ✓ Matches", "d/sums: The list");
    await demo.shows("#headline", "✓ All 2 match");

    demo.write({ "d/x/sums": "x".repeat(list.length) });
    for (const name of ["d/sums", "d/x/sums"]) utimesSync(demo.path(name), 1e9, 1e9);
    await demo.drop(["d"]);
    await demo.shows("#counts", "2 match · 1 input has no line");

    demo.write({ "d/x/sums": list });
    await demo.drop(["d"]);
    const matches = ["d/a: ✓ Matches", "d/b: ✓ Matches"];
    await demo.showsRows("d/x/sums: No line", ...matches, "d/sums: The list");
  },
);

demoTest("a copy that holds nothing but the list does not pass", async (demo) => {
  demo.write(FOLDER);
  const list = demo.k12sum("-r", "d");
  demo.write({ "d/sums": list, "copy/sums": list });
  await demo.drop(["d", "copy"]);
  await demo.open("d/sums");
  await demo.showsRows(
    "copy/sums: No line",
    "d/a: ✓ Matches",
    "d/b: ✓ Matches",
    "d/sums: The list",
  );
  await demo.shows("#headline", "Not everything was checked");
});

demoTest("choosing a folder with no files does not go unremarked", async (demo) => {
  mkdirSync(demo.path("empty"));
  await demo.chooseFolder("empty");
  await demo.showsFolders("the chosen folder: No files");
  // No driver can close the dialog, and older browsers report an empty folder in that way.
  await demo.page.dispatchEvent("#folder", "cancel");
  await demo.shows("#addition-note", /^Nothing was added/);
});

demoTest("one file does not stand for two that differ in spelling", async (demo) => {
  demo.write({ "d/\u00e9": "one", "d/e\u0301": "one", "d/x/y": "two", "d/x\\y": "two" });
  await demo.paste(demo.k12sum("-r", "d"));
  await demo.drop(["d"]);
  await demo.shows("#headline", "✓ All 4 match");
  for (const name of ["d/e\u0301", "d/x\\y"]) rmSync(demo.path(name));
  await demo.drop(["d"]);
  await demo.shows("#counts", "2 match · 2 lines have no file");
});

demoTest("a folder that has been renamed is paired, and the page says so", async (demo) => {
  demo.write({ "photos/a": "one", "photos/trip/b": "two" });
  const list = demo.k12sum("-r", "photos");
  renameSync(demo.path("photos"), demo.path("photos (1)"));
  await demo.drop(["photos (1)"]);
  for (const listed of ["photos", "/home/me/photos"]) {
    await demo.paste(list.replaceAll("photos", listed));
    await demo.shows("#headline", "✓ All 2 match");
    await demo.shows("#notes", `The folder photos (1) is checked as the list's ${listed}.`);
  }
});

demoTest("a folder may be renamed to the name of its subfolder", async (demo) => {
  demo.write({ ...FOLDER, "d/sub/a": "three" });
  await demo.paste(demo.k12sum("-r", "d"));
  renameSync(demo.path("d"), demo.path("sub"));
  await demo.drop(["sub"]);
  await demo.shows("#headline", "✓ All 3 match");
  await demo.shows("#notes", "The folder sub is checked as the list's d.");
});

demoTest("a folder whose files have moved up is not taken for its subfolder", async (demo) => {
  demo.write({ "d/sub/a": "one" });
  await demo.paste(demo.k12sum("-r", "d"));
  renameSync(demo.path("d/sub/a"), demo.path("d/a"));
  await demo.drop(["d"]);
  await demo.showsRows("d/a: No line", "d/sub/a: No file");
});

demoTest("a folder keeps the lines of its own name, though others fit it better", async (demo) => {
  demo.write({ ...FOLDER, "e/a": "one" });
  await demo.paste(demo.k12sum("-r", "d", "e"));
  demo.write({ "e/b": "two" });
  await demo.drop(["e"]);
  await demo.showsRows("e/b: No line", "d/a: No file", "d/b: No file", "e/a: ✓ Matches");
});

demoTest("a renamed folder that could be either of two is paired with neither", async (demo) => {
  demo.write(FOLDER);
  for (const name of ["e", "new"]) cpSync(demo.path("d"), demo.path(name), { recursive: true });
  await demo.paste(demo.k12sum("-r", "d", "e"));
  await demo.drop(["new"]);
  await demo.shows("#counts", "4 lines have no file · 2 are ambiguous");
  assert.equal(await demo.page.innerText("#headline"), "Nothing was checked");
});

demoTest("a copy that has lost nearly everything does not pass for a subfolder", async (demo) => {
  demo.write({ ...FOLDER, "d/sub/c": "three", "copy/c": "three" });
  await demo.paste(demo.k12sum("-r", "d"));
  await demo.drop(["d", "copy"]);
  await demo.shows("#counts", "3 match · 3 lines have no file · 1 input has no line");
});

demoTest("a replaced folder is named, even if a file is added again with it", async (demo) => {
  demo.write({ ...FOLDER, f: "three" });
  for (const _ of [1, 2]) {
    await demo.drop(["d", "f"]);
    await demo.shows(".digest", demo.hex("f"));
  }
  await demo.shows("#addition-note", /^d and 1 other have replaced/);
});
