// The verdict on a whole list, or on one folder's share of it.

import { formatCount } from "./format.js";
import type { List } from "./list.js";
import type { Outcome, Status } from "./outcome.js";
import { folderOf } from "./pairing.js";

export interface Summary {
  tone: "good" | "bad" | "partial" | "neutral";
  headline: string;
  counts: string;
}

const LINKS = ["link is not checked", "links are not checked"] as const;

const COUNTED: [Status, one: string, many: string][] = [
  ["match", "matches", "match"],
  ["differs", "differs", "differ"],
  ["unreadable", "cannot be read", "cannot be read"],
  ["refused", "is not checked", "are not checked"],
  ["missing", "line has no file", "lines have no file"],
  ["unlisted", "input has no line", "inputs have no line"],
  ["ambiguous", "is ambiguous", "are ambiguous"],
  ["link", ...LINKS],
  ["pending", "to go", "to go"],
];

export function summarize(list: List, rows: Outcome[]): Summary {
  const outcomes = rows.filter(({ status }) => status !== "list");
  const count = (wanted: Status): number =>
    outcomes.filter(({ status }) => status === wanted).length;
  const counts = COUNTED.filter(([status]) => count(status) > 0)
    .map(([status, one, many]) => formatCount(count(status), one, many))
    .join(" · ");
  const say = (tone: Summary["tone"], headline: string): Summary => ({ tone, headline, counts });

  if (count("differs") + count("unreadable") > 0) return say("bad", "✗ The check failed");
  if (list.problems.length + count("refused") > 0) {
    return say(
      "bad",
      list.entries.length > 1 ? "✗ Not every line can be checked" : "✗ Cannot check",
    );
  }
  const isAnythingGiven = outcomes.some(({ check }) => check.input ?? folderOf(check));
  if (!isAnythingGiven) return say("neutral", "Add what you want to check");
  if (count("pending") > 0) return say("neutral", "Checking…");
  if (count("match") === 0) return say("partial", "Nothing was checked");
  if (count("match") + count("link") < outcomes.length) {
    return say("partial", "Not everything was checked");
  }
  return { tone: "good", headline: `✓ ${describePass(count("match"), count("link"))}`, counts: "" };
}

/** The links are told in the same sentence, so that the tick cannot be taken to cover them. */
function describePass(matches: number, links: number): string {
  const all = (what: string): string => `All ${formatCount(matches, what, what)}`;
  if (links === 0) return matches === 1 ? "The digest matches" : all("match");
  const files = matches === 1 ? "The file matches" : all("files match");
  return `${files}, but ${formatCount(links, ...LINKS)}`;
}
