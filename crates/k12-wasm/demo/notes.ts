// What the summary says below its verdict: what was not checked, what was assumed, and what to try.

import { formatCount, formatFolder, formatName } from "./format.js";
import { type Folder, isText } from "./inputs.js";
import type { List } from "./list.js";
import type { Outcome, Status } from "./outcome.js";
import type { Placement } from "./placing.js";

const MAX_NOTES_OF_A_KIND = 5;

export function notesOn(list: List, outcomes: Outcome[], renamed: Placement["renamed"]): string[] {
  const links = list.entries.filter(({ link }) => link !== null);
  return [
    ...firstFew(list.problems, ({ number, cause }) =>
      number ? `Line ${number}: ${cause}` : cause,
    ),
    ...firstFew(list.recordedErrors, ({ number, name, cause }) => {
      const warning = `the list records an error for ${formatName(name)}, and no digest`;
      return `Line ${number}: ${warning}: ${formatName(cause)}`;
    }),
    ...firstFew(foldersToDrop(outcomes), (folder) => {
      const cause = "The chooser can leave out a folder that a symbolic link leads to";
      return `${cause}, so ${formatFolder(folder)} may have more files. Drop the folder on this page instead.`;
    }),
    ...firstFew(renamed, ({ folder, start }) => {
      const listed = formatName(start.slice(0, -1) || "/");
      return `The folder ${formatName(folder.name)} is checked as the list's ${listed}.`;
    }),
    ...firstFew(
      links,
      ({ name }) => `${formatName(name)} is a symbolic link, which a browser cannot see.`,
    ),
    ...hints(outcomes),
  ];
}

/**
 * The chosen folders that lack a file of a subfolder, or all their files. Chromium's chooser may
 * have left those out. The list's links cannot tell, since most lists record none.
 */
function foldersToDrop(outcomes: Outcome[]): Folder[] {
  const folders = outcomes.flatMap(({ status, check }) => {
    if (status !== "missing" || check.input !== undefined || !check.folder?.isChosen) return [];
    const isInSubfolder = check.missingPath.includes("/", check.folder.name.length + 1);
    return isInSubfolder || check.folder.name === "" ? [check.folder] : [];
  });
  return [...new Set(folders)];
}

function firstFew<Item>(items: Item[], toNote: (item: Item) => string): string[] {
  const notes = items.slice(0, MAX_NOTES_OF_A_KIND).map(toNote);
  const rest = items.length - notes.length;
  return rest > 0 ? [...notes, `And ${formatCount(rest, "more", "more")}.`] : notes;
}

/** Likely causes, for when nothing matches. */
function hints(outcomes: Outcome[]): string[] {
  if (outcomes.some(({ status }) => status === "match")) return [];
  const failed = outcomes
    .filter(({ status, hex }) => status === "differs" && hex)
    .map(({ check }) => check);
  if (failed.length === 0) {
    const has = (wanted: Status): boolean => outcomes.some(({ status }) => status === wanted);
    const hint =
      "Lines go with files by name. To compare whatever the name, paste only the digest.";
    return has("missing") && has("unlisted") ? [hint] : [];
  }
  const untagged = failed.flatMap(({ entry, task }) =>
    !entry?.tag && typeof task !== "string" ? [task] : [],
  );
  const notes: string[] = [];
  if (untagged.some(({ algorithm, length }) => algorithm === "kt128" && length === 64)) {
    notes.push("A 64-byte digest is likely KT256's. Pick KT256 as the algorithm.");
  } else if (untagged.some(({ algorithm, length }) => algorithm === "kt256" && length === 32)) {
    notes.push("A 32-byte digest is likely KT128's. Pick KT128 as the algorithm.");
  } else {
    const unnamed =
      untagged.length > 0 ? "algorithm, customization string" : "customization string";
    notes.push(`A digest does not name its ${unnamed} or domain byte. Check those settings.`);
  }
  if (failed.some(({ input }) => input && isText(input))) {
    notes.push("Text is hashed as typed. A final line break, as echo adds, changes its digest.");
  }
  return notes;
}
