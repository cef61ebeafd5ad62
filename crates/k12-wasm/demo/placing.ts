// Where the files and folders lie among the names of a list.
//
// A browser does not tell where on the disk they are. A file `f` may be the list's `docs/f`. A
// folder may be the one in which the list was written, or one that has been renamed since. So each
// gets a *start*, which is what the list has before the file's name or the folder's contents.

import { groupBy } from "./group.js";
import { type Folder, type Input, isText } from "./inputs.js";
import type { Entry } from "./list.js";

export interface Placement {
  /** The name that the list would have for each file. */
  files: { input: Input; name: string }[];
  folders: { folder: Folder; start: string }[];
  /** Those of the folders that the list has under another name. */
  renamed: Placement["folders"];
  /** The files for which several starts fit equally well. */
  ambiguous: Set<Input>;
}

export function place(entries: Entry[], inputs: Input[]): Placement {
  const startsOf = indexStarts(entries);
  const placement: Placement = { files: [], folders: [], renamed: [], ambiguous: new Set() };
  const files = inputs.filter((input) => !isText(input));
  for (const group of groupBy(files, (input) => input.folder ?? input).values()) {
    const folder = group[0]?.folder;
    const own = folder ? `${folder.name}/` : "";
    const endingOf = ({ path }: Input): string => path.slice(own.length);
    const votes = group.flatMap((input) => [...startsOf(endingOf(input))]);
    const [start = own, ...rivals] = bestStarts(votes, own);
    if (rivals.length > 0) {
      for (const input of group) placement.ambiguous.add(input);
      continue;
    }
    for (const input of group) placement.files.push({ input, name: start + endingOf(input) });
    if (folder) placement.folders.push({ folder, start });
    if (folder && start !== "" && !endsIn(start, own)) placement.renamed.push({ folder, start });
  }
  return placement;
}

/** The name as it stands, and then with Windows's backslashes read as parting folders. */
export function spellings(name: string): string[] {
  const tidy = (path: string): string => path.replace(/(?<=^|\/)\.\/+/g, "").replace(/\/+/g, "/");
  return name.includes("\\") ? [tidy(name), tidy(name.replaceAll("\\", "/"))] : [tidy(name)];
}

/** Each way to cut a name between folders. For `a/b`, they are `["", "a/b"]` and `["a/", "b"]`. */
export function cuts(name: string): [start: string, ending: string][] {
  const offsets = [0, ...Array.from(name.matchAll(/\//g), ({ index }) => index + 1)];
  return offsets.map((offset) => [name.slice(0, offset), name.slice(offset)]);
}

/** Gives a function that finds all the starts which the list has before an ending. */
function indexStarts(entries: Entry[]): (ending: string) => Iterable<string> {
  const starts = new Map<string, Set<string>>();
  for (const [start, ending] of entries.flatMap(({ name }) => spellings(name)).flatMap(cuts)) {
    const key = ending.normalize();
    starts.set(key, (starts.get(key) ?? new Set<string>()).add(start));
  }
  return (ending) => starts.get(ending.normalize()) ?? [];
}

/**
 * The starts under which most of the files have a line. `votes` has a start once for each such file.
 * A folder counts as renamed only if none of its files is listed under `own`, its present name.
 */
function bestStarts(votes: string[], own: string): string[] {
  const hasOwnName = own !== "" && votes.some((start) => endsIn(start, own));
  const valid = hasOwnName ? votes.filter((start) => start === "" || endsIn(start, own)) : votes;
  const tallies = [...groupBy(valid, (start) => start)];
  const most = tallies.reduce((most, [, { length }]) => Math.max(most, length), 0);
  const best = tallies.filter(([, { length }]) => length === most).map(([start]) => start);
  const plainest =
    best.find((start) => start.normalize() === own.normalize()) ?? best.find((start) => !start);
  return plainest === undefined ? best : [plainest];
}

function endsIn(start: string, folder: string): boolean {
  return `/${start}`.normalize().endsWith(`/${folder}`.normalize());
}
