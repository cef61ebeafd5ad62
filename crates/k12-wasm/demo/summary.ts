// The verdict on a whole list.

import { formatCount } from "./format.js";
import { isText } from "./inputs.js";
import type { List } from "./list/read.js";
import type { Outcome, Status } from "./outcome.js";

export interface Summary {
  tone: "good" | "bad" | "partial" | "neutral";
  headline: string;
  counts: string;
  notes: string[];
}

const MAX_PROBLEMS_SHOWN = 5;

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

export function summarize(list: List, outcomes: Outcome[]): Summary {
  const count = (wanted: Status): number =>
    outcomes.filter(({ status }) => status === wanted).length;
  const counts = COUNTED.filter(([status]) => count(status) > 0)
    .map(([status, one, many]) => formatCount(count(status), one, many))
    .join(" · ");
  const notes = [...describeProblems(list), ...hints(outcomes)];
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

function describeProblems({ problems }: List): string[] {
  const shown = problems.slice(0, MAX_PROBLEMS_SHOWN);
  const notes = shown.map(({ number, cause }) => `Line ${number}: ${cause}`);
  const rest = problems.length - shown.length;
  if (rest > 0) notes.push(`${formatCount(rest, "more line has", "more lines have")} a problem.`);
  return notes;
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
    entry?.tag === undefined && typeof task !== "string" ? [task] : [],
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
