// Which of the old inputs a new one takes the place of.

import { type Addition, isFolder, nameOf, type Removable, topLevelOf } from "./additions.js";
import { formatCount, formatName } from "./format.js";
import { type Folder, findFault, type Input } from "./inputs.js";
import type { Outcome } from "./outcome.js";

/** Shorter digests of different files could be equal by chance. */
const LEAST_HEX_DIGITS = 32;

/**
 * An old folder is replaced by whatever has its name, since a browser cannot tell two folders of one
 * name apart. An old file is replaced only if it has changed on disk. If it has not, the new file of
 * that name may be a copy from elsewhere, so both stay.
 */
export async function findReplaced(old: Addition[], added: Addition): Promise<Set<Removable>> {
  const names = new Set(topLevelOf(added).map(nameOf));
  // A folder whose name the browser has not told may be any folder.
  const mayBeAdded = ({ name }: Folder): boolean =>
    names.has(name) || added.folders.some((folder) => folder.name === "" || name === "");
  const hasChanged = async (file: Input): Promise<boolean> =>
    names.has(file.path) && (file.fault ?? (await findFault(file))) !== undefined;

  const replaced = new Set<Removable>();
  for (const earlier of old.flatMap(topLevelOf)) {
    if (isFolder(earlier) ? mayBeAdded(earlier) : await hasChanged(earlier)) replaced.add(earlier);
  }
  return replaced;
}

/** Tells the user that what had these names is gone, and that `added` has taken its place. */
export function describeReplaced(names: Set<string>, added: Addition | undefined): string {
  const [name, ...others] = [...names].filter((name) => name !== "");
  if (name === undefined) {
    return names.has("") ? "This has replaced the chosen folder that had no files." : "";
  }
  const rest = others.length === 0 ? "" : ` and ${formatCount(others.length, "other", "others")}`;
  const these = formatName(name) + rest;
  if (added?.folders[0]?.name === "") {
    return `The chosen folder has no files, so the browser does not tell its name. It has replaced ${these}.`;
  }
  return others.length === 0
    ? `${these} has replaced what was added under that name.`
    : `${these} have replaced what was added under those names.`;
}

/** The files that were added again unchanged. That shows only once both have been hashed. */
export function findRepeated(outcomes: Outcome[]): Set<Input> {
  const files = outcomes.flatMap(({ check: { input }, hex = "" }) =>
    input?.blob instanceof File && !input.folder && hex.length >= LEAST_HEX_DIGITS
      ? [{ input, key: `${hex} ${input.blob.lastModified} ${input.path}` }]
      : [],
  );
  // The latest addition comes first among the outcomes, and a map keeps the last value of a key.
  const latest = new Map(files.reverse().map(({ key, input }) => [key, input]));
  return new Set(
    files.filter(({ key, input }) => latest.get(key) !== input).map(({ input }) => input),
  );
}
