// Where the files and folders lie among the names of a list.
//
// A browser does not tell where on the disk they are. A file `f` may be the list's `docs/f`. A
// folder may be the one in which the list was written, or one that has been renamed since. So each
// gets a start, as `starts.ts` describes.

import type { Addition } from "./additions.js";
import { groupBy } from "./group.js";
import type { Folder, Input } from "./inputs.js";
import type { Entry } from "./list.js";
import { ListedNames } from "./listed-names.js";
import {
  commonParent,
  endingOf,
  fittestStarts,
  isRenamed,
  ownStart,
  startOfEmpty,
} from "./starts.js";

export interface Placement {
  /** The name that the list would have for each file. */
  files: { input: Input; name: string }[];
  folders: { folder: Folder; start: string }[];
  /** Those of the folders that the list has under another name. */
  renamed: Placement["folders"];
  /** The files for which several starts fit equally well. */
  ambiguous: Set<Input>;
  /** The files that the browser has found by following one of the list's symbolic links. */
  behindLinks: Set<Input>;
}

/** The files of a folder share one start, and a loose file has one of its own. */
interface Unit {
  folder: Folder | undefined;
  files: Input[];
}

interface PlacedUnit extends Unit {
  start: string;
  kind: "plain" | "renamed" | "ambiguous" | "link";
}

export function place(entries: Entry[], additions: Addition[]): Placement {
  const listed = new ListedNames(entries);
  const alone = additions.flatMap((addition) => {
    const together = unitsOf(addition);
    const parent = together.length > 1 ? commonParent(listed, addition.files) : undefined;
    return together.map((unit) => placeUnit(listed, unit, parent));
  });
  const folderStarts = foldersOf(alone).map(({ start }) => start);
  const units = alone.map((unit) => placeBesideOthers(listed, unit, folderStarts));

  const ofKind = (wanted: PlacedUnit["kind"]) => units.filter(({ kind }) => kind === wanted);
  const settled = units.filter(({ kind }) => kind !== "ambiguous");
  return {
    files: [...ofKind("plain"), ...ofKind("renamed")].flatMap(({ files, start }) =>
      files.map((input) => ({ input, name: start + endingOf(input) })),
    ),
    folders: foldersOf(settled),
    renamed: foldersOf(ofKind("renamed")),
    ambiguous: new Set(ofKind("ambiguous").flatMap(({ files }) => files)),
    behindLinks: new Set(ofKind("link").flatMap(({ files }) => files)),
  };
}

function foldersOf(units: PlacedUnit[]): Placement["folders"] {
  return units.flatMap(({ folder, start }) => (folder ? [{ folder, start }] : []));
}

function unitsOf({ files, folders }: Addition): Unit[] {
  const byFolder = groupBy(files, ({ folder }) => folder);
  return [
    ...folders.map((folder) => ({ folder, files: byFolder.get(folder) ?? [] })),
    ...(byFolder.get(undefined) ?? []).map((file) => ({ folder: undefined, files: [file] })),
  ];
}

/** `parent` is the list's folder that it came from, if what was added with it shows that. */
function placeUnit(listed: ListedNames, unit: Unit, parent: string | undefined): PlacedUnit {
  const { folder, files } = unit;
  const likely = parent === undefined ? undefined : parent + ownStart(folder);
  const starts = fittestStarts(listed, files, folder, likely);
  if (likely !== undefined) {
    // A browser leaves out the links inside a folder, but follows one that is itself dropped.
    if (folder && listed.isLink(parent + folder.name))
      return { ...unit, start: likely, kind: "link" };
    if (starts.includes(likely)) return { ...unit, start: likely, kind: "plain" };
  }
  if (folder && files.length === 0) {
    return { ...unit, start: startOfEmpty(listed, folder), kind: "plain" };
  }
  // If no file has a line anywhere, the folder stays under its own name.
  const [start = ownStart(folder), ...rivals] = starts;
  return rivals.length > 0 ? { ...unit, start, kind: "ambiguous" } : placeAt(listed, unit, start);
}

/**
 * Beside a whole folder, one with another name is a copy of all of it. If it could stand for a
 * subfolder, a copy that has lost nearly everything would pass.
 */
function placeBesideOthers(listed: ListedNames, unit: PlacedUnit, others: string[]): PlacedUnit {
  if (unit.kind !== "renamed") return unit;
  const above = others.find((other) => other !== unit.start && unit.start.startsWith(other));
  return placeAt(listed, unit, above ?? unit.start);
}

function placeAt(listed: ListedNames, unit: Unit, start: string): PlacedUnit {
  const kind = unit.folder && isRenamed(listed, unit.folder, start) ? "renamed" : "plain";
  return { ...unit, start, kind };
}
