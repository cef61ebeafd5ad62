// A checksum list. All parsing is done by `k12sum`'s own code, which `parser/` builds for the page.

export interface Entry {
  /** The line's number. */
  number: number;
  tag: string | null;
  /** In lower case. */
  hex: string;
  /** Empty for a digest that stands alone. */
  name: string;
  /** If not, `name` is only a likeness of it, and no file in a browser can have it. */
  isNameUtf8: boolean;
  /** The target, if the line is for a symbolic link. Its digest is then that of no file. */
  link: string | null;
}

export interface List {
  entries: Entry[];
  /** One with no line's number is about the whole list. */
  problems: { number?: number; cause: string }[];
  /** The files that could not be hashed when a JSON list was written. */
  recordedErrors: { number: number; name: string; cause: string }[];
  isSigned: boolean;
  /** Whether `k12sum --update` wrote it. */
  isFromUpdate: boolean;
  /** The file that the list was opened from, until its text is edited. */
  file?: { name: string; bytes: Uint8Array };
}

/** What `k12sum` calls standard input. */
export const STANDARD_INPUT = "-";

/** A text box becomes too slow for more. It is about 100,000 lines. */
const MAX_LIST_BYTES = 10e6;

const NO_LIST: List = {
  entries: [],
  problems: [],
  recordedErrors: [],
  isSigned: false,
  isFromUpdate: false,
};
const NO_PARSER = "The list parser did not load. Try loading the page again.";

const parser = await import("k12-demo-parser").catch(() => undefined);

/**
 * A text box would turn a lone CR into an LF, which could move a line into or out of signed text.
 * So it gets a picture of each CR or NUL that ends a line, and {@link readTextBox} undoes that.
 */
export function forTextBox(text: string): string {
  if (!/\0|\r(?!\n)/.test(text)) return text;
  return text.replaceAll("\r", "␍\n").replaceAll("\0", "␀\n");
}

export function readTextBox(value: string): List {
  if (value.trim() === "") return NO_LIST;
  return parse(new TextEncoder().encode(value.replaceAll("␍\n", "\r").replaceAll("␀\n", "\0")));
}

/** A file's list, and its text for the box. It rejects with the reason why there is none. */
export async function readFile(file: File): Promise<{ list: List; text: string }> {
  if (parser === undefined) throw new Error(NO_PARSER);
  if (file.size > MAX_LIST_BYTES) throw new Error("It is over 10 MB, too large for a list.");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [list, text] = [parse(bytes), parser.decode(bytes)];
  if (text.trim() === "") throw new Error("It is empty.");
  if (list.entries.length === 0 && text.includes("\0")) {
    throw new Error("It is binary, or UTF-16 with no byte-order mark.");
  }
  return { list: { ...list, file: { name: file.name, bytes } }, text: forTextBox(text) };
}

function parse(bytes: Uint8Array): List {
  const list: List = parser ? JSON.parse(parser.parse(bytes)) : NO_LIST;
  if (list.entries.length + list.problems.length > 0) return list;
  const cause = parser ? "The list has no checksum." : NO_PARSER;
  return { ...list, problems: [{ cause }] };
}
