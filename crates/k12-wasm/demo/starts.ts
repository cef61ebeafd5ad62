// Which of a list's folders something fits best, going only by the names of its files.
//
// A *start* is what the list has before a loose file's name, or before a folder's contents. It is
// empty, or it ends with a slash.

import { groupBy } from "./group.js";
import type { Folder, Input } from "./inputs.js";
import type { ListedNames } from "./listed-names.js";

/** The start in a list that was written beside the folder, or beside the loose file. */
export function ownStart(folder: Folder | undefined): string {
  return folder ? `${folder.name}/` : "";
}

/** A file's name from its start on. */
export function endingOf({ path, folder }: Input): string {
  return path.slice(ownStart(folder).length);
}

/**
 * The starts under which most of a folder's files have a line, or a loose file does. There are
 * several if they fit equally well, and none if no file has a line anywhere. `likely` is the start
 * that what was added with them points to. It wins unless another fits better.
 */
export function fittestStarts(
  listed: ListedNames,
  files: Input[],
  folder: Folder | undefined,
  likely: string | undefined,
): string[] {
  // Nothing can fit better. To try every start would take quadratic time for many similar folders.
  if (likely !== undefined && files.every((file) => listed.has(likely + endingOf(file)))) {
    return [likely];
  }
  const fits = files.flatMap((file) => listed.startsBefore(endingOf(file)));
  // If the list has the folder's name, that is where the folder belongs. It can be another of the
  // list's folders, renamed, only if that name is one of the other's subfolders.
  const namesakes = folder ? listed.foldersNamed(folder.name) : [];
  const possible = fits.filter(
    (start) => namesakes.includes(start) || namesakes.every((path) => path.startsWith(start)),
  );
  const tied = commonest(possible);
  if (likely !== undefined && tied.includes(likely)) return [likely];
  return plainest(tied, ownStart(folder), namesakes);
}

/** An empty folder is the list's folder of that name, or else a copy that has lost everything. */
export function startOfEmpty(listed: ListedNames, { name }: Folder): string {
  const [topmost] = [...listed.foldersNamed(name)].sort((a, b) => a.length - b.length);
  return topmost ?? listed.root;
}

/**
 * The list's folder from which files were added together, as when a user selects all that is in
 * it. A folder above the whole list does not count, since what lies there may be a backup.
 */
export function commonParent(listed: ListedNames, files: Input[]): string | undefined {
  const fits = files.flatMap(({ path }) => listed.startsBefore(path));
  const [parent, ...rivals] = plainest(commonest(fits), "", []);
  return rivals.length === 0 && parent?.startsWith(listed.root) ? parent : undefined;
}

/** Whether the list has another name for a folder that lies at this start. */
export function isRenamed(listed: ListedNames, folder: Folder, start: string): boolean {
  return !["", ownStart(folder), ...listed.foldersNamed(folder.name)].includes(start);
}

/** The starts that occur most often. */
function commonest(starts: string[]): string[] {
  const tallies = [...groupBy(starts, (start) => start)];
  const most = tallies.reduce((most, [, { length }]) => Math.max(most, length), 0);
  return tallies.filter(([, { length }]) => length === most).map(([start]) => start);
}

/** Breaks a tie in favour of a list written beside the folder, then inside it, then further up. */
function plainest(tied: string[], own: string, namesakes: string[]): string[] {
  const choices = [
    tied.filter((start) => start === own),
    tied.filter((start) => start.normalize() === own.normalize()),
    tied.filter((start) => start === ""),
    tied.filter((start) => namesakes.includes(start)),
  ];
  return choices.find(({ length }) => length > 0) ?? tied;
}
