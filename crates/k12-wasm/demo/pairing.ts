// Which file each line of a list is about. Digests play no part in this, or a file could pass for
// another by having its contents.

import type { Addition } from "./additions.js";
import { groupBy } from "./group.js";
import { baseName, type Folder, type Input } from "./inputs.js";
import { type Entry, type List, STANDARD_INPUT } from "./list.js";
import { excuseListFiles } from "./list-copies.js";
import { cuts, spellings } from "./listed-names.js";
import { type Placement, place } from "./placing.js";

/** A line and its file, or either one alone. */
export type Pair =
  | { entry: Entry; input: Input }
  | { entry: Entry; input: undefined; missingPath: string; folder?: Folder }
  | { entry: undefined; input: Input; status: "unlisted" | "ambiguous" | "list" };

/** The folder that has the file, or that should have it. */
export function folderOf(pair: Pair): Folder | undefined {
  return pair.input === undefined ? pair.folder : pair.input.folder;
}

/**
 * The pairs are the inputs in order, each once for each of its lines, and then the lines that have
 * no file. `typed` is the typed text, if it counts. `listCopies` are the inputs that have the name
 * and the bytes of the list's own file.
 */
export function pairUp(
  list: List,
  typed: Input[],
  additions: Addition[],
  listCopies: Set<Input>,
): { pairs: Pair[]; renamed: Placement["renamed"] } {
  const [first, second] = list.entries;
  const isNameless = first && !second && ["", STANDARD_INPUT].includes(first.name);
  const placement = place(isNameless ? [] : list.entries, additions);
  const files = additions.flatMap(({ files }) => files);
  const inputs = [...typed, ...files.filter((file) => !placement.behindLinks.has(file))];
  const others = inputs.filter((input) => !listCopies.has(input));
  const pairs = isNameless
    ? inputsForNameless(first, list, others).map((input) => ({ entry: first, input }))
    : pairByName(list.entries, typed, placement);

  const byInput = groupBy<Pair, Input | undefined>(pairs, ({ input }) => input);
  const excused = excuseListFiles(list, listCopies, others);
  const given = inputs.flatMap((input): Pair[] => {
    const status = placement.ambiguous.has(input) ? "ambiguous" : "unlisted";
    const alone: Pair = { entry: undefined, input, status: excused.has(input) ? "list" : status };
    return byInput.get(input) ?? [alone];
  });
  return { pairs: [...given, ...(byInput.get(undefined) ?? [])], renamed: placement.renamed };
}

/** A lone digest in `f.k12` is for `f`, if there is one. Otherwise it is for every input. */
function inputsForNameless({ name }: Entry, { file }: List, inputs: Input[]): Input[] {
  const stem = name === "" ? file?.name.replace(/(?<=.)\.[^.]*$/s, "").normalize() : undefined;
  const named = inputs.filter((input) => baseName(input).normalize() === stem);
  return named.length > 0 ? named : inputs;
}

function pairByName(entries: Entry[], typed: Input[], { files, folders }: Placement): Pair[] {
  const filesByName = groupBy(files, ({ name }) => name.normalize());
  const foldersByStart = groupBy(folders, ({ start }) => start.normalize());

  /** In each folder, a file with exactly this name wins over one whose accents differ in form. */
  const filesNamed = (wanted: string): Input[] => {
    const candidates = filesByName.get(wanted.normalize()) ?? [];
    return [...groupBy(candidates, ({ input }) => input.folder).values()].flatMap((rivals) => {
      const exact = rivals.filter(({ name }) => name === wanted);
      return (exact.length > 0 ? exact : rivals).map(({ input }) => input);
    });
  };

  // A file answers to one spelling only. If the list has two, they were two files, and one is gone.
  const exactNames = new Set(entries.map(({ name }) => spellings(name)[0]));
  const spellingOf = new Map<Input, string>();
  for (const { input, name } of files) if (exactNames.has(name)) spellingOf.set(input, name);
  const claim = (input: Input, spelling: string): boolean => {
    if (!spellingOf.has(input)) spellingOf.set(input, spelling);
    return spellingOf.get(input) === spelling;
  };

  /** Each folder must have every file that the list has under it, whatever another copy has. */
  const lacking = (entry: Entry, name: string, present: Set<Folder | undefined>): Pair[] => {
    const places = cuts(name.normalize());
    // A link to a folder, once the browser has followed it, is a folder with the link's whole name.
    if (entry.link !== null) places.push([`${name.normalize()}/`, ""]);
    return places.flatMap(([start, ending]) =>
      (foldersByStart.get(start) ?? [])
        .filter(({ folder }) => !present.has(folder))
        .map(({ folder }) => {
          const missingPath = folder.name === "" ? entry.name : `${folder.name}/${ending}`;
          return { entry, input: undefined, missingPath, folder };
        }),
    );
  };

  return entries.flatMap((entry): Pair[] => {
    const [exact, withSlashes = exact] = spellings(entry.name);
    const name = filesByName.has(exact.normalize()) ? exact : withSlashes;
    const isForText = entry.name === STANDARD_INPUT;
    const candidates = isForText ? typed : entry.isNameUtf8 ? filesNamed(name) : [];
    const found = candidates.filter((input) => claim(input, exact));
    const present = new Set(found.map(({ folder }) => folder));
    const missing = isForText ? [] : lacking(entry, name, present);
    const pairs = [...found.map((input) => ({ entry, input })), ...missing];
    return pairs.length > 0 ? pairs : [{ entry, input: undefined, missingPath: entry.name }];
  });
}
