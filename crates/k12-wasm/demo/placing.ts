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
  const listed = indexNames(entries);
  const placement: Placement = { files: [], folders: [], renamed: [], ambiguous: new Set() };
  const files = inputs.filter((input) => !isText(input));
  // The files of a folder share one start, and a loose file has one of its own.
  const groups = [...groupBy(files, (input) => input.folder ?? input).values()].map((group) => {
    const folder = group[0]?.folder;
    const ownStart = folder ? `${folder.name}/` : "";
    const endingOf = ({ path }: Input): string => path.slice(ownStart.length);
    const fits = group.flatMap((input) => [...listed.startsBefore(endingOf(input))]);
    // If the list has the folder's name, that is where the folder belongs. It can be another of the
    // list's folders, renamed, only if that name is one of the other's subfolders.
    const namesakes = folder ? listed.foldersNamed(folder.name) : [];
    const possible = fits.filter(
      (start) => namesakes.includes(start) || namesakes.every((path) => path.startsWith(start)),
    );
    // If no file has a line anywhere, the folder stays under its own name.
    const [start = ownStart, ...rivals] = plainest(commonest(possible), ownStart, namesakes);
    const isRenamed = (start: string): boolean => !["", ownStart, ...namesakes].includes(start);
    return { group, folder, endingOf, start, rivals, isRenamed };
  });
  const folderStarts = groups.filter(({ folder }) => folder).map(({ start }) => start);

  for (const { group, folder, endingOf, start: fittest, rivals, isRenamed } of groups) {
    // Beside a whole folder, one with another name is a copy of all of it. If it could stand for a
    // subfolder, a copy that has lost nearly everything would pass.
    const isAbove = (other: string): boolean => other !== fittest && fittest.startsWith(other);
    const start =
      (folder && isRenamed(fittest) ? folderStarts.find(isAbove) : undefined) ?? fittest;
    if (rivals.length > 0) {
      for (const input of group) placement.ambiguous.add(input);
      continue;
    }
    for (const input of group) placement.files.push({ input, name: start + endingOf(input) });
    if (folder === undefined) continue;
    placement.folders.push({ folder, start });
    if (isRenamed(start)) placement.renamed.push({ folder, start });
  }
  return placement;
}

/** The name as it stands, and then with Windows's backslashes read as parting folders. */
export function spellings(name: string): [string, ...string[]] {
  const tidy = (path: string): string => path.replace(/(?<=^|\/)\.\/+/g, "").replace(/\/+/g, "/");
  return name.includes("\\") ? [tidy(name), tidy(name.replaceAll("\\", "/"))] : [tidy(name)];
}

/** Each way to cut a name between folders. For `a/b`, they are `["", "a/b"]` and `["a/", "b"]`. */
export function cuts(name: string): [start: string, ending: string][] {
  const offsets = [0, ...Array.from(name.matchAll(/\//g), ({ index }) => index + 1)];
  return offsets.map((offset) => [name.slice(0, offset), name.slice(offset)]);
}

function indexNames(entries: Entry[]): {
  /** For the list `a/f`, `b/f` and the ending `f`, they are `a/` and `b/`. */
  startsBefore(ending: string): Iterable<string>;
  /** For the list `a/b/f` and the name `b`, it is `a/b/`. */
  foldersNamed(name: string): string[];
} {
  const allCuts = entries.flatMap(({ name }) => spellings(name)).flatMap(cuts);
  const byEnding = groupBy(allCuts, ([, ending]) => ending.normalize());
  const folders = [...new Set(allCuts.map(([start]) => start))];
  const byName = groupBy(folders, (path) => path.split("/").at(-2)?.normalize());
  return {
    startsBefore: (ending) => new Set(byEnding.get(ending.normalize())?.map(([start]) => start)),
    foldersNamed: (name) => byName.get(name.normalize()) ?? [],
  };
}

/** The starts that occur most often, which are those under which most of the files have a line. */
function commonest(starts: string[]): string[] {
  const tallies = [...groupBy(starts, (start) => start)];
  const most = tallies.reduce((most, [, { length }]) => Math.max(most, length), 0);
  return tallies.filter(([, { length }]) => length === most).map(([start]) => start);
}

/** Breaks a tie in favour of a list written beside the folder, then inside it, then further up. */
function plainest(tied: string[], ownStart: string, namesakes: string[]): string[] {
  const choices = [
    tied.filter((start) => start === ownStart),
    tied.filter((start) => start.normalize() === ownStart.normalize()),
    tied.filter((start) => start === ""),
    tied.filter((start) => namesakes.includes(start)),
  ];
  return choices.find(({ length }) => length > 0) ?? tied;
}
