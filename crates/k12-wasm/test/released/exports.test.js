// What has been released, by each subpath and condition. If this fails, mend the package.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import * as esbuild from "esbuild";

const require = createRequire(import.meta.url);

const SHARED = ["init", "initSync", "backend", "toHex", "fromHex"];
const HASHING = ["hashMany", "hashStream"];
const READER = ["read", "free", Symbol.dispose];
const HASHER = [
  "count",
  "update",
  "updateStream",
  "digest",
  "reset",
  "clone",
  "free",
  Symbol.dispose,
];
const XOF = [...HASHER, "reader"];
const RESUMABLE = [...XOF, "exportState"];
const SIZES = [224, 256, 384, 512];

/** Each entry point's functions, and its classes with the members of their instances. */
const ENTRY_POINTS = {
  "k12-wasm": {
    functions: [
      ...HASHING,
      "kt128",
      "kt256",
      "m14",
      "turboshake128",
      "turboshake256",
      "hopmac128",
      "hopmac256",
    ],
    classes: [
      { names: ["Kt128", "Kt256", "M14", "TurboShake128", "TurboShake256"], members: RESUMABLE },
      { names: ["HopMac128", "HopMac256"], members: [...XOF, "verify"] },
    ],
  },
  "k12-wasm/sha3": {
    functions: [
      ...HASHING,
      ...SIZES.flatMap((bits) => [`sha3_${bits}`, `keccak${bits}`]),
      "shake128",
      "shake256",
    ],
    classes: [
      { names: SIZES.flatMap((bits) => [`Sha3_${bits}`, `Keccak${bits}`]), members: HASHER },
      { names: ["Shake128", "Shake256"], members: XOF },
    ],
  },
  "k12-wasm/ranges": { functions: ["Index", "DamagedError"], classes: [] },
};

/**
 * Resolves a specifier as a tool with only these conditions does, and loads what it finds.
 * @param {string} specifier
 * @param {"import" | "require"} kind
 * @param {string[]} conditions
 */
async function loadWith(specifier, kind, conditions) {
  const contents =
    kind === "import" ? `export * from "${specifier}"` : `module.exports = require("${specifier}")`;
  const { outputFiles, metafile } = await esbuild.build({
    stdin: { contents, resolveDir: "." },
    platform: "neutral",
    target: "es2022",
    conditions,
    loader: { ".wasm": "binary" },
    bundle: true,
    format: "cjs",
    metafile: true,
    write: false,
  });
  const module = { exports: {} };
  new Function("module", "exports", outputFiles[0].text)(module, module.exports);
  const { path } = metafile.inputs["<stdin>"].imports[0];
  const importsWasm = Object.keys(metafile.inputs).some((name) => name.includes(".wasm"));
  return { entry: module.exports, format: metafile.inputs[path].format, importsWasm };
}

/** @type {{kind: "import" | "require", conditions: string[], format: string}[]} */
const ROUTES = [
  { kind: "import", conditions: [], format: "esm" },
  { kind: "require", conditions: [], format: "cjs" },
  { kind: "import", conditions: ["module"], format: "esm" },
  { kind: "require", conditions: ["module"], format: "esm" },
  { kind: "import", conditions: ["workerd"], format: "esm" },
  { kind: "import", conditions: ["edge-light"], format: "esm" },
  { kind: "require", conditions: ["edge-light", "module"], format: "esm" },
];

for (const [specifier, { functions, classes }] of Object.entries(ENTRY_POINTS)) {
  /** @param {any} entry */
  const assertComplete = (entry) => {
    for (const name of [...SHARED, ...functions])
      assert.equal(typeof entry[name], "function", name);
    entry.initSync();
    for (const { names, members } of classes) {
      for (const name of names) {
        const hasher = name.startsWith("HopMac") ? new entry[name]("key") : new entry[name]();
        for (const member of members) assert.ok(member in hasher, `${name}'s ${String(member)}`);
        if (members === RESUMABLE) assert.equal(typeof entry[name].importState, "function", name);
        if (members === HASHER) continue;
        for (const member of READER) assert.ok(member in hasher.reader(), String(member));
      }
    }
  };

  for (const { kind, conditions, format } of ROUTES) {
    test(`${specifier}, by ${[kind, ...conditions].join(" and ")}`, async () => {
      const found = await loadWith(specifier, kind, conditions);
      assert.equal(found.format, format);
      assert.equal(found.importsWasm, ["workerd", "edge-light"].includes(conditions[0]));
      assertComplete(found.entry);
    });
  }

  test(`${specifier}, in Node, where import and require give one instance`, async () => {
    const [imported, required] = [await import(specifier), require(specifier)];
    assertComplete(imported);
    assertComplete(required);
    assert.equal(imported.init, required.init);
  });

  test(`${specifier}, in a Node that cannot require an ES module`, () => {
    const program = `Object.keys(require("${specifier}")).join()`;
    const flags = ["--no-experimental-require-module", "--print", program];
    const names = execFileSync(process.execPath, flags, { encoding: "utf8" }).trim().split(",");
    for (const name of [...SHARED, ...functions]) assert.ok(names.includes(name), name);
  });
}

test("the modules' files, and package.json", () => {
  for (const name of ["", "sha3-", "ranges-"].flatMap((start) => [
    `${start}simd`,
    `${start}scalar`,
  ])) {
    assert.ok(WebAssembly.validate(readFileSync(require.resolve(`k12-wasm/${name}.wasm`))), name);
  }
  // Tools that do not read `exports` go by these fields.
  const manifest = require.resolve("k12-wasm/package.json");
  for (const field of ["main", "module", "types"]) {
    assert.ok(createRequire(manifest).resolve(require(manifest)[field]), field);
  }
});
