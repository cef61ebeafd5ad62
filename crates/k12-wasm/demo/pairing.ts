// Which file each line of a list is about. Digests play no part in this, or a file could pass for
// another by having its contents.

import { groupBy } from "./group.js";
import { baseName, type Folder, type Input, isText } from "./inputs.js";
import { type Entry, type List, STANDARD_INPUT } from "./list.js";
import { cuts, type Placement, place, spellings } from "./placing.js";

/** A line and its file, or either one alone. */
export type Pair =
  | { entry: Entry; input: Input }
  | { entry: Entry; input: undefined; missingPath: string }
  | { entry: undefined; input: Input; status: "unlisted" | "ambiguous" | "list" };

/**
 * The pairs are the inputs in order, each once for each of its lines, and then the lines that have
 * no file. `listCopies` are the inputs that are the list's own file, which needs no line.
 */
export function pairUp(
  list: List,
  inputs: Input[],
  listCopies: Set<Input>,
): { pairs: Pair[]; renamed: Placement["renamed"] } {
  const [first, second] = list.entries;
  const isNameless = first && !second && ["", STANDARD_INPUT].includes(first.name);
  const placement = place(isNameless ? [] : list.entries, inputs);
  const others = inputs.filter((input) => !listCopies.has(input));
  const pairs = isNameless
    ? inputsForNameless(first, list, others).map((input) => ({ entry: first, input }))
    : pairByName(list.entries, inputs, placement);

  const byInput = groupBy<Pair, Input | undefined>(pairs, ({ input }) => input);
  const given = inputs.flatMap((input): Pair[] => {
    const status = placement.ambiguous.has(input) ? "ambiguous" : "unlisted";
    const alone: Pair = {
      entry: undefined,
      input,
      status: listCopies.has(input) ? "list" : status,
    };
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

function pairByName(entries: Entry[], inputs: Input[], { files, folders }: Placement): Pair[] {
  const filesByName = groupBy(files, ({ name }) => name.normalize());
  const foldersByStart = groupBy(folders, ({ start }) => start.normalize());
  const typed = inputs.filter(isText);

  /** In each folder, a file with exactly this name wins over one whose accents differ in form. */
  const filesNamed = (wanted: string): Input[] => {
    const candidates = filesByName.get(wanted.normalize()) ?? [];
    return [...groupBy(candidates, ({ input }) => input.folder).values()].flatMap((rivals) => {
      const exact = rivals.filter(({ name }) => name === wanted);
      return (exact.length > 0 ? exact : rivals).map(({ input }) => input);
    });
  };

  /** Each folder must have every file that the list has under it, whatever another copy has. */
  const pathsMissing = (name: string, present: Set<Folder | undefined>): string[] =>
    cuts(name.normalize()).flatMap(([start, ending]) =>
      (foldersByStart.get(start) ?? [])
        .filter(({ folder }) => !present.has(folder))
        .map(({ folder }) => `${folder.name}/${ending}`),
    );

  return entries.flatMap((entry): Pair[] => {
    const names = entry.name === STANDARD_INPUT ? [] : spellings(entry.name);
    const name = names.find((name) => filesByName.has(name.normalize())) ?? names.at(-1);
    const found = name === undefined ? typed : entry.isNameUtf8 ? filesNamed(name) : [];
    const present = new Set(found.map(({ folder }) => folder));
    const missing = name === undefined ? [] : pathsMissing(name, present);
    if (found.length + missing.length === 0) missing.push(entry.name);
    return [
      ...found.map((input) => ({ entry, input })),
      ...missing.map((missingPath) => ({ entry, input: undefined, missingPath })),
    ];
  });
}
