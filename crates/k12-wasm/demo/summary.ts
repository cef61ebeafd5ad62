// The verdict on a whole list.

import { formatCount, formatName } from "./format.js";
import { isText } from "./inputs.js";
import type { List } from "./list.js";
import type { Outcome, Status } from "./outcome.js";
import type { Placement } from "./placing.js";

export interface Summary {
  tone: "good" | "bad" | "partial" | "neutral";
  headline: string;
  counts: string;
  notes: string[];
}

const MAX_NOTES_OF_A_KIND = 5;

const COUNTED: [Status, one: string, many: string][] = [
  ["match", "matches", "match"],
  ["differs", "differs", "differ"],
  ["unreadable", "cannot be read", "cannot be read"],
  ["refused", "is not checked", "are not checked"],
  ["missing", "line has no file", "lines have no file"],
  ["unlisted", "input has no line", "inputs have no line"],
  ["ambiguous", "is ambiguous", "are ambiguous"],
  ["pending", "to go", "to go"],
];

export function summarize(list: List, rows: Outcome[], renamed: Placement["renamed"]): Summary {
  const outcomes = rows.filter(({ status }) => status !== "list");
  const count = (wanted: Status): number =>
    outcomes.filter(({ status }) => status === wanted).length;
  const counts = COUNTED.filter(([status]) => count(status) > 0)
    .map(([status, one, many]) => formatCount(count(status), one, many))
    .join(" · ");
  const notes = [...describe(list, renamed), ...hints(outcomes)];
  const say = (tone: Summary["tone"], headline: string) => ({ tone, headline, counts, notes });

  if (count("differs") + count("unreadable") > 0) return say("bad", "✗ The check failed");
  if (list.problems.length + count("refused") > 0) {
    return say(
      "bad",
      list.entries.length > 1 ? "✗ Not every line can be checked" : "✗ Cannot check",
    );
  }
  if (count("missing") === outcomes.length) return say("neutral", "Add what you want to check");
  if (count("pending") > 0) return say("neutral", "Checking…");
  if (count("match") === 0) return say("partial", "Nothing was checked");
  if (count("match") < outcomes.length) return say("partial", "Not everything was checked");
  const all = outcomes.length === 1 ? "The digest matches" : `All ${counts}`;
  return { ...say("good", `✓ ${all}`), counts: "" };
}

function describe({ problems, recordedErrors }: List, renamed: Placement["renamed"]): string[] {
  return [
    ...firstFew(problems, ({ number, cause }) => (number ? `Line ${number}: ${cause}` : cause)),
    ...firstFew(recordedErrors, ({ number, name, cause }) => {
      const warning = `the list records an error for ${formatName(name)}, and no digest`;
      return `Line ${number}: ${warning}: ${formatName(cause)}`;
    }),
    ...firstFew(renamed, ({ folder, start }) => {
      const listed = formatName(start.slice(0, -1) || "/");
      return `The folder ${formatName(folder.name)} is checked as the list's ${listed}.`;
    }),
  ];
}

function firstFew<Item>(items: Item[], toNote: (item: Item) => string): string[] {
  const notes = items.slice(0, MAX_NOTES_OF_A_KIND).map(toNote);
  const rest = items.length - notes.length;
  return rest > 0 ? [...notes, `And ${formatCount(rest, "more", "more")}.`] : notes;
}

/** Likely causes, for when nothing matches. */
function hints(outcomes: Outcome[]): string[] {
  if (outcomes.some(({ status }) => status === "match")) return [];
  const failed = outcomes.filter(({ status }) => status === "differs").map(({ check }) => check);
  if (failed.length === 0) {
    const has = (wanted: Status): boolean => outcomes.some(({ status }) => status === wanted);
    const hint =
      "Lines go with files by name. To compare whatever the name, paste only the digest.";
    return has("missing") && has("unlisted") ? [hint] : [];
  }
  const untagged = failed.flatMap(({ entry, task }) =>
    !entry?.tag && typeof task !== "string" ? [task] : [],
  );
  const notes: string[] = [];
  if (untagged.some(({ algorithm, length }) => algorithm === "kt128" && length === 64)) {
    notes.push("A 64-byte digest is likely KT256's. Pick KT256 as the algorithm.");
  } else if (untagged.some(({ algorithm, length }) => algorithm === "kt256" && length === 32)) {
    notes.push("A 32-byte digest is likely KT128's. Pick KT128 as the algorithm.");
  } else {
    const unnamed =
      untagged.length > 0 ? "algorithm, customization string" : "customization string";
    notes.push(`A digest does not name its ${unnamed} or domain byte. Check those settings.`);
  }
  if (failed.some(({ input }) => input && isText(input))) {
    notes.push("Text is hashed as typed. A final line break, as echo adds, changes its digest.");
  }
  return notes;
}
