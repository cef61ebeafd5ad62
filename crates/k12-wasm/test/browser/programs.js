// Finds a browser's program.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * The path in an environment variable, or else that of the first of `names` on PATH.
 * @param {string} variable
 * @param {string[]} names
 */
export function findProgram(variable, ...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? paths.find((path) => existsSync(path));
  if (!found) throw new Error(`${names[0]} is missing: put it on PATH, or name it in ${variable}`);
  return found;
}
