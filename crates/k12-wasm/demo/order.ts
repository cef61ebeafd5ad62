// The order of the rows. Only the first few are on the screen, so those must be the ones that matter.

import type { Input } from "./inputs.js";
import type { Outcome, Status } from "./outcome.js";

/** These come first, in this order. */
const URGENT: Status[] = [
  "differs",
  "unreadable",
  "refused",
  "ambiguous",
  "unlisted",
  "missing",
  "link",
];

/** However many rows are urgent, only so many stand above the row of a file that was just added. */
const MAX_ROWS_ABOVE_NEW = 2;

export function orderRows(outcomes: Outcome[], newFiles: Input[]): Outcome[] {
  const rows = [
    ...URGENT.flatMap((wanted) => outcomes.filter(({ status }) => status === wanted)),
    ...outcomes.filter(({ status }) => !URGENT.includes(status)),
  ];
  const news = new Set<Input | undefined>(newFiles);
  const index = rows.findIndex(({ check }) => news.has(check.input));
  if (index > MAX_ROWS_ABOVE_NEW) rows.splice(MAX_ROWS_ABOVE_NEW, 0, ...rows.splice(index, 1));
  return rows;
}
