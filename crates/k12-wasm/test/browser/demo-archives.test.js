// The demo page checks an archive and its backups against the list that `k12sum --update` keeps.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { demoTest, IS_FIREFOX, PHONE } from "./demo-page.js";

/** @import { Demo } from "./demo-page.js" */

const ARCHIVE = { "d/a": "one", "d/sub/b": "two" };

/** @type {Record<string, (demo: Demo, folder: string) => Promise<void>>} */
const ROUTES = {
  dropped: (demo, folder) => demo.drop([folder]),
  chosen: (demo, folder) => demo.chooseFolder(folder),
};

/**
 * Lists the folders with `k12sum --update`, and opens that list in the page.
 * @param {Demo} demo
 * @param {string[]} folders
 */
function openUpdatedList(demo, ...folders) {
  demo.k12sum("--update", "sums", ...folders);
  return demo.open("sums");
}

/**
 * Drops all that is in a folder, as a user does who has opened it and selected everything.
 * @param {Demo} demo
 * @param {string} folder
 */
function dropContents(demo, folder) {
  const names = readdirSync(demo.path(folder)).sort();
  return demo.drop(names.map((name) => `${folder}/${name}`));
}

/**
 * Fills the folder `d` with files that are named from 100 on.
 * @param {Demo} demo
 * @param {number} count
 */
function writeMany(demo, count) {
  for (let index = 100; index < 100 + count; index++) demo.write({ [`d/${index}`]: `${index}` });
}

for (const [how, add] of Object.entries(ROUTES)) {
  demoTest(`a ${how} folder's files get a verdict, and its link is named`, async (demo) => {
    demo.write(ARCHIVE);
    demo.link({ "d/l": "<b>\u202e" });
    await openUpdatedList(demo, "d");
    await add(demo, "d");
    await demo.shows("#headline", "✓ All 2 files match, but 1 link is not checked");
    await demo.shows("#notes", "d/l is a symbolic link, which a browser cannot see.");
    await demo.showsRows("d/l: Link, not checked", "d/a: ✓ Matches", "d/sub/b: ✓ Matches");
    await demo.shows(".note", /symbolic link to <b>\\u\{202e\}/);

    // This file has the very bytes that a link's digest is made of.
    rmSync(demo.path("d/l"));
    demo.write({ "d/l": "link\0<b>\u202e" });
    assert.ok(readFileSync(demo.path("sums"), "utf8").includes(demo.hex("d/l")));
    await add(demo, "d");
    await demo.showsRows("d/l: ✗ Differs", "d/a: ✓ Matches", "d/sub/b: ✓ Matches");
    await demo.shows("#headline", "✗ The check failed");
  });

  demoTest(`an empty backup that is ${how} takes the tick of its namesake away`, async (demo) => {
    demo.write(ARCHIVE);
    mkdirSync(demo.path("backup/d/sub"), { recursive: true });
    await openUpdatedList(demo, "d");
    await add(demo, "d");
    await demo.shows("#headline", "✓ All 2 match");
    await add(demo, "backup/d");
    await demo.showsRows("d/a: No file", "d/sub/b: No file");
    await demo.shows("#headline", "Nothing was checked");
    await demo.shows("#addition-note", /has replaced/);
    assert.doesNotMatch(await demo.page.innerText("#output"), /✓/);
    await add(demo, "d");
    await demo.shows("#headline", "✓ All 2 match");
  });

  demoTest(`each ${how} folder has its own summary, and can be removed`, async (demo) => {
    demo.write(ARCHIVE);
    await openUpdatedList(demo, "d");
    cpSync(demo.path("d"), demo.path("<i>copy"), { recursive: true });
    demo.write({ "d/a": "0ne" });
    await add(demo, "d");
    await demo.shows("#headline", "✗ The check failed");
    await add(demo, "<i>copy");
    await demo.showsFolders("d: ✗ The check failed", "<i>copy: ✓ All 2 match");
    await demo.shows("#folders p", "1 matches · 1 differs");

    await demo.page.getByRole("button", { name: "Remove d", exact: true }).press("Enter");
    await demo.showsRows("<i>copy/a: ✓ Matches", "<i>copy/sub/b: ✓ Matches");
    await demo.shows("#headline", "✓ All 2 match");
    await demo.shows(":focus", "Choose files");
  });

  demoTest(
    `a subfolder that a link leads to is seen in a ${how} folder, or advised on`,
    async (demo) => {
      // Chromium loses the subfolder if it meets the link first, which it must if the link lies higher.
      demo.write({ "d/a": "one", "d/years/2024/b": "two" });
      demo.link({ "d/latest": "years/2024" });
      await openUpdatedList(demo, "d");
      await add(demo, "d");
      if (how === "chosen" && !IS_FIREFOX) {
        await demo.shows("#counts", /1 line has no file/);
        await demo.shows("#notes", /so d may have more files. Drop the folder/);
        await demo.drop(["d"]);
      }
      await demo.shows("#headline", "✓ All 2 files match, but 1 link is not checked");
      assert.doesNotMatch(await demo.page.innerText("#notes"), /Drop/);

      rmSync(demo.path("d/years"), { recursive: true });
      await add(demo, "d");
      await demo.shows("#headline", "Not everything was checked");
      assert.equal(/Drop the folder/.test(await demo.page.innerText("#notes")), how === "chosen");
    },
  );

  demoTest(`the one file that differs among 90 ${how} ones comes first`, async (demo) => {
    writeMany(demo, 90);
    await openUpdatedList(demo, "d");
    demo.write({ "d/189": "altered" });
    await add(demo, "d");
    await demo.shows("#counts", "89 match · 1 differs");
    await demo.shows("#results li:first-child .name", "d/189");
    await demo.assertOnScreen("[data-status=differs]");
  });

  demoTest(
    `a file that is added after 100 ${how} ones is seen`,
    async (demo) => {
      const assertNewRowIsSeen = async (/** @type {string} */ name) => {
        await demo.shows("#results .name", name);
        await demo.assertOnScreen(`#results .name:text-is("${name}")`);
      };
      writeMany(demo, 101);
      demo.write({ "e/late": "one", "e/later": "two" });
      await add(demo, "d");
      await demo.shows("#more", /1 row is left/);
      await demo.page.setInputFiles("#files", demo.path("e/late"));
      await assertNewRowIsSeen("late");

      // Now over 100 rows are failures, which come first.
      await openUpdatedList(demo, "e");
      await demo.shows("#counts", /101 inputs have no line$/);
      await demo.drop(["e/later"]);
      await demo.shows("#counts", "2 match · 101 inputs have no line");
      await assertNewRowIsSeen("later");
      await demo.shows("#results li:first-child .verdict", "No line");
    },
    PHONE,
  );
}

demoTest(
  "a folder's dropped contents pass, with empty subfolders and repeated names",
  async (demo) => {
    demo.write({ ...ARCHIVE, "d/b": "three", "d/sub/a": "four" });
    mkdirSync(demo.path("d/empty"));
    mkdirSync(demo.path("d/hollow/empty"), { recursive: true });
    await openUpdatedList(demo, "d");
    for (const route of Object.values(ROUTES)) {
      await route(demo, "d");
      await demo.shows("#headline", "✓ All 4 match");
      await demo.page.click("#clear");
    }
    await dropContents(demo, "d");
    await demo.shows("#headline", "✓ All 4 match");
    await demo.showsFolders("empty: No files", "hollow: No files", "sub: ✓ All 2 match");

    for (const name of ["d/sub/a", "d/sub/b"]) rmSync(demo.path(name));
    await demo.page.click("#clear");
    await demo.drop(["d/sub"]);
    await demo.shows("#results .name", "sub/b");
    await demo.shows("#headline", "Nothing was checked");
  },
);

demoTest("links among dropped contents, which a browser follows, are not checked", async (demo) => {
  demo.write({ ...ARCHIVE, "outside/c": "three" });
  demo.link({ "d/dangling": "gone", "d/file": "a", "d/latest": "sub", "d/out": "../outside" });
  await openUpdatedList(demo, "d");
  await dropContents(demo, "d");
  await demo.shows("#headline", "✓ All 2 files match, but 4 links are not checked");
  const links = ["latest", "out"].map((name) => `${name}: Nothing was checked`);
  await demo.showsFolders(...links, "sub: ✓ The digest matches");
});

demoTest(
  "a backup that is dropped beside the archive is no link and no subfolder",
  async (demo) => {
    demo.write({ ...ARCHIVE, "latest/a": "0ne", "latest/sub/b": "two" });
    demo.link({ "d/latest": "a" });
    mkdirSync(demo.path("empty"));
    await openUpdatedList(demo, "d");
    await demo.drop(["d", "empty", "latest"]);
    await demo.showsFolders(
      "latest: ✗ The check failed",
      "empty: Nothing was checked",
      "d: ✓ All 2 files match, but 1 link is not checked",
    );
    await demo.shows("#results .name", "empty/sub/b");
  },
);

demoTest("a list of nothing but links gives no tick", async (demo) => {
  mkdirSync(demo.path("d"));
  demo.link({ "d/l": "gone" });
  await openUpdatedList(demo, "d");
  await demo.drop(["d"]);
  await demo.showsRows("d/l: Link, not checked");
  await demo.shows("#headline", "Nothing was checked");
});

demoTest(
  "a part of the list has its own tick, unless the page has guessed its place",
  async (demo) => {
    demo.write({ ...ARCHIVE, "e/c": "three", "copy/b": "two" });
    await openUpdatedList(demo, "d", "e");
    await demo.drop(["e", "copy"]);
    await demo.showsFolders("copy: Not everything was checked", "e: ✓ The digest matches");
    await demo.shows("#headline", "Not everything was checked");
  },
);

demoTest("the files that --update keeps beside its list need no line", async (demo) => {
  demo.write(ARCHIVE);
  demo.write({ "d/deleted": "soon" });
  demo.k12sum("--update", "d/sums", "d");
  rmSync(demo.path("d/deleted"));
  demo.k12sum("--update", "d/sums", "d", "--accept", "missing");
  assert.match(readFileSync(demo.path("d/sums.k12sum-history"), "utf8"), /d\/deleted/);
  const list = readFileSync(demo.path("d/sums"), "utf8").replaceAll("}\n", ',"later":[{}]}\n');
  demo.write({ "d/sums": list });
  demo.k12sum("-c", "d/sums", "-C", ".", "--audit", "d");
  for (const end of ["lock", "new", "new-0123abcd"]) demo.write({ [`d/sums.k12sum-${end}`]: "" });
  await demo.open("d/sums");
  await demo.drop(["d"]);
  await demo.shows("#headline", "✓ All 2 match");
  const strays = ["sub/sums.k12sum-lock", "sums.k12sum-other", "sums.k12sum-new-0123abcde"];
  for (const name of strays) demo.write({ [`d/${name}`]: "" });
  await demo.drop(["d"]);
  await demo.shows("#counts", "2 match · 3 inputs have no line");
});

demoTest("the list that --update has taken over needs no line, as in an audit", async (demo) => {
  demo.write(ARCHIVE);
  const plain = demo.k12sum("-r", "d");
  demo.write({ "d/sums": plain, "d/sums.old": plain });
  assert.equal(demo.check("d/sums", "--audit", "d").status, 1);
  await demo.open("d/sums");
  await demo.drop(["d"]);
  await demo.shows("#counts", "2 match · 1 input has no line");

  await demo.page.click("#clear");
  demo.k12sum("--update", "d/sums", "d");
  assert.equal(demo.check("d/sums", "--audit", "d").status, 0);
  await demo.open("d/sums");
  await demo.drop(["d"]);
  await demo.shows("#headline", "✓ All 2 match");
});

demoTest(
  "dropped contents keep their own lines, though the list has the names higher up",
  async (demo) => {
    demo.write({ ...ARCHIVE, "d/c": "three", a: "four", "sub/b": "five" });
    await openUpdatedList(demo, ".");
    await dropContents(demo, "d");
    await demo.shows("#counts", "3 match · 2 lines have no file");

    demo.write({ "d/sub/stray": "" });
    await demo.page.click("#clear");
    await dropContents(demo, "d");
    await demo.shows("#counts", "3 match · 2 lines have no file · 1 input has no line");
  },
);

demoTest("the page says so when a folder replaces a chosen one that had no files", async (demo) => {
  demo.write(ARCHIVE);
  mkdirSync(demo.path("backup"));
  await openUpdatedList(demo, "d");
  await demo.chooseFolder("backup");
  await demo.shows("#headline", "Nothing was checked");
  await demo.drop(["d"]);
  await demo.shows("#headline", "✓ All 2 match");
  await demo.shows("#addition-note", "This has replaced the chosen folder that had no files.");
});
