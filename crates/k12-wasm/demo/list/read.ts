// A whole list, as the text box holds it.

import { type Checksum, isIgnored, parseLine } from "./line.js";
import { hasArmor, type Line, type Problem, splitSigned } from "./signed.js";

export interface Entry extends Checksum {
  /** The line's number. */
  number: number;
}

export interface List {
  entries: Entry[];
  problems: Problem[];
  isSigned: boolean;
}

/** What `k12sum` calls standard input. */
export const STANDARD_INPUT = "-";

export function readList(source: string): List {
  const lines = source.split("\n").map((text, index) => ({ number: index + 1, text }));
  if (!lines.some(({ text }) => hasArmor(text))) return readLines(lines, [], false);
  const parts = splitSigned(lines);
  if ("cause" in parts) return { entries: [], problems: [parts], isSigned: true };
  return readLines(parts.signed, parts.outside, true);
}

/** Whether the list is one digest that is meant for whatever input is given. */
export function isNameless({ entries }: List): boolean {
  return entries.length === 1 && ["", STANDARD_INPUT].includes(entries[0]?.name ?? "");
}

function readLines(lines: Line[], outside: Line[], isSigned: boolean): List {
  const hasContent = ({ text }: Line): boolean => !isIgnored(text);
  const entries: Entry[] = [];
  const problems = outside
    .filter(hasContent)
    .map(({ number }) => ({ number, cause: "It is outside the signed text, and is not checked." }));

  const contents = lines.filter(hasContent);
  for (const { number, text } of contents) {
    const parsed = parseLine(text);
    if (typeof parsed === "string") {
      problems.push({ number, cause: parsed });
    } else if (parsed.name === "" && contents.length > 1) {
      problems.push({ number, cause: "The digest has no file name, which a list needs." });
    } else {
      entries.push({ ...parsed, number });
    }
  }
  const first = lines.find(({ text }) => text.trim() !== "");
  if (contents.length === 0 && (isSigned || first)) {
    problems.push({ number: first?.number ?? 1, cause: "The list has no checksum." });
  }
  return { entries, problems: problems.sort((a, b) => a.number - b.number), isSigned };
}
