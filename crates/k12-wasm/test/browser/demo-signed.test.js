// The demo page and lists that the real `gpg` signed: only what the signature covers counts.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { demoTest } from "./demo-page.js";

const home = mkdtempSync(join(tmpdir(), "k12-gpg-"));
const OPTIONS = ["--homedir", home, "--batch", "--quiet", "--passphrase", ""];

before(() => execFileSync("gpg", [...OPTIONS, "--quick-generate-key", "Test", "ed25519"]));
after(() => {
  execFileSync("gpgconf", ["--homedir", home, "--kill", "gpg-agent"]);
  rmSync(home, { recursive: true, force: true });
});

/**
 * @param {string} input
 * @param {string[]} options
 */
function sign(input, ...options) {
  return execFileSync("gpg", [...OPTIONS, ...options, "--clearsign"], { input, encoding: "utf8" });
}

/** @param {string} input */
function verifies(input) {
  return spawnSync("gpg", [...OPTIONS, "--verify"], { input }).status === 0;
}

demoTest("a signed list is checked, and its signature is said not to be", async (demo) => {
  demo.write({ f: "one" });
  await demo.drop(["f"]);
  const list = sign(demo.k12sum("f"));
  const edits = [
    list.replaceAll("\n", "\r\n"),
    list.replace(/^(\w+ {2}f)$/m, "- $1 \t"),
    sign(`# note\r${demo.k12sum("f")}`),
  ];
  for (const edited of [list, sign(demo.k12sum("f"), "--not-dash-escaped"), ...edits]) {
    assert.ok(verifies(edited));
    demo.write({ list: edited });
    assert.equal(demo.check("list").status, 0, edited);
    await demo.paste(edited);
    await demo.shows("#headline", /^✓/);
    await demo.shows("#unverified", /^The PGP signature is not verified/);
  }
  await demo.paste(demo.k12sum("f"));
  assert.ok(await demo.page.isHidden("#unverified"));
});

demoTest("a line that is added anywhere outside the signed text matches nothing", async (demo) => {
  demo.write({ f: "one", added: "two" });
  await demo.drop(["f", "added"]);
  const list = sign(demo.k12sum("f"));
  const line = demo.k12sum("added").trim();
  const forged = list.replace(demo.k12sum("f").trim(), line);
  const indented = forged.replace(/^-----/gm, " -----");
  const edits = [
    `${line}\n${list}`,
    list + line,
    list + indented,
    indented + list,
    list + forged,
    forged + list,
    `\ufeff${forged}${list}`,
    list.replace(/^Hash.*/m, `$&\n${line}`),
    list.replace(/^Hash.*/m, `$&\r\r${line}`),
    list.replace("-----BEGIN PGP SIGNATURE-----", `$&\nComment: x\r${line}`),
    list.replace("-----END", `${line}\n$&`),
  ];
  assert.ok(verifies(list + indented), "gpg passes over an indented block");
  for (const edited of edits) {
    demo.write({ list: edited });
    assert.equal(demo.check("list").status, 1, edited);
    for (const give of [() => demo.paste(edited), () => demo.drop(["list"], "#expected")]) {
      await demo.page.fill("#expected", "");
      await give();
      await demo.shows("#headline", /^(✗|Not)/);
      const verdict = demo.page.locator("li", { hasText: "added" }).locator(".verdict");
      assert.match((await verdict.textContent()) ?? "", /^(No line)?$/, edited);
    }
  }
});

demoTest("no line counts if the signature is empty or cut short", async (demo) => {
  demo.write({ f: "one" });
  await demo.drop(["f"]);
  const list = sign(demo.k12sum("f"));
  const edits = [
    list.replace(/(BEGIN PGP SIGNATURE-----\n).*(-----END)/s, "$1\n$2"),
    list.slice(0, -60),
    list.slice(0, list.indexOf("-----BEGIN PGP SIGNATURE")),
  ];
  for (const edited of edits) {
    assert.ok(!verifies(edited));
    await demo.paste(edited);
    await demo.shows("#notes", /signature (is empty|does not end).*no line is checked/);
    await demo.showsRows("f");
  }
});
