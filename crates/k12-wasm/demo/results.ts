// Draws the summary, the rows and the overall progress.

import type { Progress } from "./digests.js";
import { find, setChildren, setText } from "./dom.js";
import { formatBytes, formatCount } from "./format.js";
import type { Input } from "./inputs.js";
import type { Outcome, Status } from "./outcome.js";
import { Row } from "./row.js";
import type { Summary } from "./summary.js";

/** A folder may have more files than a page can draw ten times a second. */
const PAGE_LENGTH = 100;

/** Where not all rows fit, these come first, so that no failure is out of sight. */
const URGENT: Status[] = ["differs", "unreadable", "refused", "ambiguous", "unlisted", "missing"];

/** Opening a file takes about as long as hashing this many bytes. */
const BYTES_PER_FILE = 1e6;

export class Results {
  readonly #onRemove: (input: Input) => void;
  readonly #list = find("#results", HTMLElement);
  readonly #more = find("#more", HTMLButtonElement);
  #rows = new Map<string, Row>();
  #outcomes: Outcome[] = [];
  #limit = PAGE_LENGTH;

  constructor(onRemove: (input: Input) => void) {
    this.#onRemove = onRemove;
    this.#more.addEventListener("click", () => {
      const shown = this.#rows.size;
      this.#limit += PAGE_LENGTH;
      this.show(this.#outcomes);
      this.#list.querySelectorAll("li")[shown]?.focus();
    });
  }

  show(outcomes: Outcome[]): void {
    const focused = document.activeElement;
    const focusedIndex = Array.from(this.#list.children).findIndex((row) => row.contains(focused));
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
    setChildren(this.#list, elements);
    if (focused instanceof HTMLElement && focusedIndex >= 0) {
      // What had the focus may have been moved, hidden or removed. The first of these that is left gets it.
      const row = focused.isConnected ? focused.closest("li") : elements[focusedIndex];
      const heirs = [focused, row, elements.at(-1), find("#choose-files", HTMLElement)];
      heirs.find((heir) => heir?.isConnected && !heir.hidden)?.focus({ preventScroll: true });
    }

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

/** `isListing` tells that a folder is still being searched, so that the totals are not yet known. */
export function showProgress({ files, bytes }: Progress, isListing: boolean): void {
  const box = find("#overall", HTMLElement);
  box.hidden = !isListing && files.done === files.total;
  const count = `${files.done.toLocaleString("en")} of ${formatCount(files.total, "file", "files")}`;
  const text = `Hashed ${count} · ${formatBytes(bytes.done)} of ${formatBytes(bytes.total)}`;
  setText(find("p", HTMLElement, box), isListing ? "Looking for files…" : text);
  const bar = find("progress", HTMLProgressElement, box);
  bar.max = bytes.total + files.total * BYTES_PER_FILE;
  if (isListing) bar.removeAttribute("value");
  else bar.value = bytes.done + files.done * BYTES_PER_FILE;
}

function urgentFirst(outcomes: Outcome[]): Outcome[] {
  const urgent = URGENT.flatMap((wanted) => outcomes.filter(({ status }) => status === wanted));
  return [...urgent, ...outcomes.filter(({ status }) => !URGENT.includes(status))];
}
