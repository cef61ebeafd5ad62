// Which file each line of a list is about.
//
// A browser does not tell where a file or folder lies. So each is first placed among the listed
// names: `f` may be the list's `docs/f`, and a folder may be the one in which the list was written.
// Digests play no part in this, or a file could pass for another by having its contents.

import { type Input, isText } from "./inputs.js";
import { type Entry, isNameless, type List, STANDARD_INPUT } from "./list/read.js";

/** A line and its file, or either one alone. */
export type Pair =
  | { entry: Entry; input: Input | undefined }
  | { entry: undefined; input: Input; isAmbiguous: boolean };

/** The start of the listed names of a file or of a folder's files, or else `INSIDE`. */
type Place = string | typeof INSIDE;

/** The listed names leave out the folder's own name. */
const INSIDE = Symbol();

/** The inputs in order, each once for each of its lines, and then the lines that have no file. */
export function pairUp(list: List, inputs: Input[]): Pair[] {
  const [first] = list.entries;
  if (first && isNameless(list)) return inputs.map((input) => ({ entry: first, input }));

  const { placed, ambiguous } = placeAll(list.entries, inputs);
  const byName = groupBy(placed, ({ name }) => name);
  const byComposedName = groupBy(placed, ({ name }) => name.normalize());
  const filesOf = ({ name }: Entry): Input[] => {
    if (name === STANDARD_INPUT) return inputs.filter(isText);
    const names = spellings(name);
    const exact = names.map((spelling) => byName.get(spelling));
    const composed = names.map((spelling) => byComposedName.get(spelling.normalize()));
    return [...exact, ...composed].find(Boolean)?.map(({ input }) => input) ?? [];
  };
  const pairs = list.entries.flatMap((entry): Pair[] => {
    const files = filesOf(entry);
    return files.length > 0
      ? files.map((input) => ({ entry, input }))
      : [{ entry, input: undefined }];
  });

  const byInput = groupBy(pairs, ({ input }) => input);
  const unlisted = (input: Input): Pair[] => [
    { entry: undefined, input, isAmbiguous: ambiguous.has(input) },
  ];
  const given = inputs.flatMap((input) => byInput.get(input) ?? unlisted(input));
  return [...given, ...(byInput.get(undefined) ?? [])];
}

/** The name that the list would have for each file. */
function placeAll(entries: Entry[], inputs: Input[]) {
  const starts = indexStarts(entries);
  const placed: { input: Input; name: string }[] = [];
  const ambiguous = new Set<Input>();
  const files = inputs.filter((input) => !isText(input));
  for (const group of groupBy(files, (input) => input.folder ?? input).values()) {
    const [place = "", ...rivals] = bestPlaces(group, starts);
    for (const input of group) {
      if (rivals.length > 0) ambiguous.add(input);
      else placed.push({ input, name: place === INSIDE ? inner(input) : place + input.path });
    }
  }
  return { placed, ambiguous };
}

/** For each ending of a listed name, such as `c` and `b/c` of `a/b/c`, what comes before it. */
function indexStarts(entries: Entry[]): Map<string, Set<string>> {
  const starts = new Map<string, Set<string>>();
  for (const spelling of entries.flatMap(({ name }) => spellings(name))) {
    let start = "";
    for (const part of spelling.split("/")) {
      const ending = spelling.slice(start.length).normalize();
      starts.set(ending, (starts.get(ending) ?? new Set<string>()).add(start));
      start += `${part}/`;
    }
  }
  return starts;
}

/** The places at which most of the files have a line. */
function bestPlaces(files: Input[], starts: Map<string, Set<string>>): Place[] {
  const votes = new Map<Place, number>();
  const vote = (place: Place) => votes.set(place, (votes.get(place) ?? 0) + 1);
  for (const file of files) {
    starts.get(file.path.normalize())?.forEach(vote);
    if (file.folder && starts.get(inner(file).normalize())?.has("")) vote(INSIDE);
  }
  const most = [...votes.values()].reduce((a, b) => Math.max(a, b), 0);
  const best = [...votes.keys()].filter((place) => votes.get(place) === most);
  if (best.includes("")) return [""];
  return best.includes(INSIDE) ? [INSIDE] : best;
}

function inner({ path }: Input): string {
  return path.slice(path.indexOf("/") + 1);
}

/** The name as it stands, and then with Windows's backslashes read as parting folders. */
function spellings(name: string): string[] {
  const tidy = (path: string): string => path.replace(/(?<=^|\/)\.\/+/g, "").replace(/\/+/g, "/");
  return name.includes("\\") ? [tidy(name), tidy(name.replaceAll("\\", "/"))] : [tidy(name)];
}

function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(item);
  }
  return groups;
}
