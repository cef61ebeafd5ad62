// One row of results: a file, the typed text, or a line that has no file.

import { find, onSingleClick, setText } from "./dom.js";
import { type Input, isText } from "./inputs.js";
import { factsOf, type Outcome, type Status, titleOf } from "./outcome.js";

const COPIED_MILLISECONDS = 2000;

const VERDICTS: Record<Status, string> = {
  hashed: "",
  pending: "",
  match: "✓ Matches",
  differs: "✗ Differs",
  unreadable: "✗ Not read",
  refused: "✗ Not checked",
  missing: "No file",
  link: "Link, not checked",
  list: "The list",
  unlisted: "No line",
  ambiguous: "Ambiguous",
};

export class Row {
  readonly element: HTMLElement;
  #outcome: Outcome | undefined;
  #copyTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(onRemove: (input: Input) => void) {
    const template = find("#row", HTMLTemplateElement).content;
    this.element = find("li", HTMLElement, document.importNode(template, true));
    this.#part("copy").addEventListener("click", () => this.#copy());
    onSingleClick(this.#part("remove"), () => {
      const input = this.#outcome?.check.input;
      if (input) onRemove(input);
    });
  }

  show(outcome: Outcome): void {
    const { check, status, hex, progress, note } = outcome;
    if (hex !== this.#outcome?.hex) this.#labelCopy("Copy");
    this.#outcome = outcome;

    const isTyped = check.input !== undefined && isText(check.input);
    this.element.dataset.status = status;
    this.element.classList.toggle("typed", isTyped);
    setText(this.#part("name"), titleOf(check));
    setText(this.#part("verdict"), VERDICTS[status]);
    setText(this.#part("facts"), factsOf(outcome));
    setText(this.#part("digest"), hex ?? "");
    setText(this.#part("expected"), status === "differs" && hex ? (check.entry?.hex ?? "") : "");
    setText(this.#part("note"), note ?? "");
    this.#part("copy").hidden = hex === undefined;
    this.#part("remove").hidden = check.input === undefined || isTyped;
    this.#part("remove").ariaLabel = `Remove ${titleOf(check)}`;

    const bar = find("progress", HTMLProgressElement, this.element);
    bar.hidden = progress === undefined;
    bar.value = progress ?? 0;
  }

  async #copy(): Promise<void> {
    const hex = this.#outcome?.hex ?? "";
    try {
      await navigator.clipboard.writeText(hex);
      if (hex === this.#outcome?.hex) this.#labelCopy("Copied");
    } catch {
      // The user may forbid it, and only a secure origin has a clipboard.
      getSelection()?.selectAllChildren(this.#part("digest"));
      this.#labelCopy("Not copied");
    }
    this.#copyTimer = setTimeout(() => this.#labelCopy("Copy"), COPIED_MILLISECONDS);
  }

  #labelCopy(label: string): void {
    clearTimeout(this.#copyTimer);
    setText(this.#part("copy"), label);
  }

  #part(name: string): HTMLElement {
    return find(`.${name}`, HTMLElement, this.element);
  }
}
