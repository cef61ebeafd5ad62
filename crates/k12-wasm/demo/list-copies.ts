// Which of the inputs is the list's own file. A list cannot hold its own digest, so it needs no line.

import { groupBy } from "./group.js";
import { baseName, type Input } from "./inputs.js";
import type { List } from "./list.js";

/** What `k12sum` adds to a list's name for the files that it keeps beside it while it writes it. */
const TRANSIENT_SUFFIX = /\.k12sum-(lock|new|new-[0-9a-f]{8})$/;

/** `k12sum --update` also keeps a history and the list that it has taken over, and lists neither. */
const UPDATE_SUFFIX = new RegExp(`\\.(old|k12sum-history)$|${TRANSIENT_SUFFIX.source}`);

/** The bytes of the few inputs that have had a list's name and size. */
const contents = new WeakMap<Input, Uint8Array | "unread">();

/** The answer is no until the input has been read. Then `onRead` is called, to ask again. */
export function isListCopy(input: Input, { file }: List, onRead: () => void): boolean {
  if (baseName(input) !== file?.name || input.blob.size !== file.bytes.length) return false;
  if (!contents.has(input)) {
    contents.set(input, "unread");
    input.blob.arrayBuffer().then(
      (buffer) => {
        contents.set(input, new Uint8Array(buffer));
        onRead();
      },
      // Hashing the file fails too, and its row gives the cause.
      () => {},
    );
  }
  const bytes = contents.get(input);
  return bytes instanceof Uint8Array && bytes.every((byte, index) => byte === file.bytes[index]);
}

/**
 * The copies of the list that need no line, with the helper files beside them. They are a loose
 * copy, and the topmost in each folder. A folder with nothing else in it gets no such excuse, or a
 * backup of nothing but the list would pass. `others` are the inputs that are no copies.
 */
export function excuseListFiles(list: List, listCopies: Set<Input>, others: Input[]): Set<Input> {
  const suffix = list.isFromUpdate ? UPDATE_SUFFIX : TRANSIENT_SUFFIX;
  const listName = (input: Input): string => baseName(input).replace(suffix, "");
  const isHelper = (input: Input): boolean =>
    suffix.test(input.path) && listName(input) === list.file?.name;
  const helpers = others.filter(isHelper);
  const ordinary = others.filter((input) => !isHelper(input));
  const withOtherFiles = new Set(ordinary.map(({ folder }) => folder));
  const copies = [...listCopies]
    .filter(({ folder }) => folder === undefined || withOtherFiles.has(folder))
    .sort((a, b) => a.path.length - b.path.length);
  const groups = groupBy(copies, (input) => input.folder ?? input);
  const excused = [...groups.values()].flatMap((group) => group.slice(0, 1));
  const isBesideCopy = ({ path, folder }: Input): boolean =>
    excused.some((copy) => copy.folder === folder && copy.path === path.replace(suffix, ""));
  return new Set([...excused, ...helpers.filter(isBesideCopy)]);
}
