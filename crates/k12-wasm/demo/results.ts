// Draws the summary and the rows.

import { find, setChildren, setText } from "./dom.js";
import { formatCount } from "./format.js";
import type { Input } from "./inputs.js";
import type { Outcome, Status } from "./outcome.js";
import { Row } from "./row.js";
import type { Summary } from "./summary.js";

/** A folder may have more files than a page can draw ten times a second. */
const PAGE_LENGTH = 100;

/** Where not all rows fit, these come first, so that no failure is out of sight. */
const URGENT: Status[] = ["differs", "unreadable", "refused", "ambiguous", "unlisted", "missing"];

export class Results {
  readonly #onRemove: (input: Input) => void;
  readonly #more = find("#more", HTMLButtonElement);
  #rows = new Map<string, Row>();
  #outcomes: Outcome[] = [];
  #limit = PAGE_LENGTH;

  constructor(onRemove: (input: Input) => void) {
    this.#onRemove = onRemove;
    this.#more.addEventListener("click", () => {
      this.#limit += PAGE_LENGTH;
      this.show(this.#outcomes);
    });
  }

  show(outcomes: Outcome[]): void {
    this.#outcomes = outcomes;
    if (outcomes.length <= PAGE_LENGTH) this.#limit = PAGE_LENGTH;
    const ordered = outcomes.length <= PAGE_LENGTH ? outcomes : urgentFirst(outcomes);
    const rows = new Map<string, Row>();
    for (const outcome of ordered.slice(0, this.#limit)) {
      const { input, entry } = outcome.check;
      let key = `${input?.path}\0${entry?.number}`;
      while (rows.has(key)) key += "\0";
      const row = this.#rows.get(key) ?? new Row(this.#onRemove);
      row.show(outcome);
      rows.set(key, row);
    }
    this.#rows = rows;
    const elements = Array.from(rows.values(), ({ element }) => element);
    setChildren(find("#results", HTMLElement), elements);

    const rest = outcomes.length - rows.size;
    this.#more.hidden = rest === 0;
    setText(this.#more, `Show more (${formatCount(rest, "row is", "rows are")} left)`);
  }
}

export function showSummary(summary: Summary | undefined, isSigned: boolean): void {
  const box = find("#summary", HTMLElement);
  box.hidden = summary === undefined;
  box.dataset.tone = summary?.tone;
  setText(find("#headline", HTMLElement), summary?.headline ?? "");
  setText(find("#counts", HTMLElement), summary?.counts ?? "");
  setText(find("#notes", HTMLElement), summary?.notes.join("\n") ?? "");
  find("#unverified", HTMLElement).hidden = !isSigned;
}

function urgentFirst(outcomes: Outcome[]): Outcome[] {
  const urgent = URGENT.flatMap((wanted) => outcomes.filter(({ status }) => status === wanted));
  return [...urgent, ...outcomes.filter(({ status }) => !URGENT.includes(status))];
}
