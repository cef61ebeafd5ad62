// Brings a list into the text box, which holds neither bytes nor carriage returns.

import { escapeLine, isIgnored, parseLine } from "./line.js";
import { hasArmor, LONE_CR } from "./signed.js";

/** A text box becomes too slow for more. It is about 100,000 lines. */
const MAX_LIST_BYTES = 10e6;

/** The text of a list file. It rejects with the reason why there is none. */
export async function loadList(file: File): Promise<string> {
  if (file.size > MAX_LIST_BYTES) throw new Error("It is over 10 MB, too large for a list.");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = encodingOf(bytes);
  const text = forTextBox(new TextDecoder(encoding).decode(bytes));
  if (text.trim() === "") throw new Error("It is empty.");
  if (text.includes("\0")) throw new Error("It is binary, or UTF-16 with no byte-order mark.");
  if (encoding !== "utf-8" && hasArmor(text)) {
    throw new Error("It is signed but in UTF-16, which gpg cannot verify.");
  }
  return withName(text, file.name);
}

/** The same list, with LF for line ends. */
export function forTextBox(text: string): string {
  // To PGP a lone CR ends no line. The text box would make it one, and move unsigned text inside.
  if (hasArmor(text)) return text.replace(/\r{1,2}\n/g, "\n").replaceAll("\r", LONE_CR);
  const records = text.split("\0");
  const isFromZeroOption =
    records.length > 1 &&
    records.pop() === "" &&
    records.every((record) => typeof parseLine(escapeLine(record)) !== "string");
  return isFromZeroOption ? records.map(escapeLine).join("\n") : text.replace(/\r\n?/g, "\n");
}

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

/** A lone digest in `f.k12` is that of `f`. */
function withName(text: string, listName: string): string {
  const [only, ...others] = text.split("\n").filter((line) => !isIgnored(line));
  const parsed = parseLine(only ?? "");
  const name = listName.replace(/(?<=.)\.[^.]*$/s, "");
  if (others.length > 0 || typeof parsed === "string" || parsed.name !== "") return text;
  return name === listName ? text : escapeLine(`${parsed.hex}  ${name}`);
}
