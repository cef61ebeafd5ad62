// One line of results: a file, or the typed text.

import { find } from "./dom.js";
import type { JobReport } from "./messages.js";

/** A shorter run measures the timer and the start-up, not the hash. */
const LEAST_BYTES_FOR_SPEED = 1e6;

export class Row {
  readonly element: HTMLElement;
  blob: Blob;
  /** The worker's job whose reports this row shows, or 0. */
  job = 0;

  constructor(name: string, blob: Blob, onRemove?: () => void) {
    const template = find("#row", HTMLTemplateElement).content;
    this.element = find("li", HTMLElement, document.importNode(template, true));
    this.blob = blob;
    // Control and direction characters could make one name pass for another.
    this.#part("name").textContent = name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "\ufffd");
    this.#part("copy").addEventListener("click", () => navigator.clipboard.writeText(this.#hex));
    if (onRemove) this.#part("remove").addEventListener("click", onRemove);
    else this.#part("remove").remove();
  }

  /** Clears the result, and follows `job` from now on. */
  start(job: number): void {
    this.job = job;
    this.#render({ facts: formatBytes(this.blob.size), progress: job === 0 ? undefined : 0 });
  }

  show(report: JobReport): void {
    const size = formatBytes(this.blob.size);
    if (report.type === "failed") {
      this.#render({ facts: size, error: `Could not hash this: ${report.reason}` });
      return;
    }
    const { bytes, seconds } = report;
    const hasSpeed = bytes >= LEAST_BYTES_FOR_SPEED && seconds > 0;
    const facts = hasSpeed ? `${size} · ${formatBytes(bytes / seconds)}/s` : size;
    if (report.type === "done") this.#render({ facts, hex: report.hex });
    else
      this.#render({
        facts: `${formatBytes(bytes)} of ${facts}`,
        progress: bytes / this.blob.size,
      });
  }

  /** `expected` is lower-case hex, or empty for no comparison. */
  compare(expected: string): void {
    const isCompared = expected !== "" && this.#hex !== "";
    const matches = isCompared && expected === this.#hex;
    const mismatch = expected.length === this.#hex.length ? "✗ Differs" : "✗ Differs in length";
    this.element.classList.toggle("match", matches);
    this.#part("verdict").textContent = isCompared ? (matches ? "✓ Matches" : mismatch) : "";
  }

  get #hex(): string {
    return this.#part("digest").textContent;
  }

  #render(view: { facts: string; progress?: number | undefined; hex?: string; error?: string }) {
    const bar = find("progress", HTMLProgressElement, this.element);
    bar.hidden = view.progress === undefined;
    bar.value = view.progress ?? 0;
    this.#part("facts").textContent = view.facts;
    this.#part("digest").textContent = view.hex ?? "";
    this.#part("error").textContent = view.error ?? "";
    // The clipboard exists only on a secure origin.
    this.#part("copy").hidden = view.hex === undefined || !isSecureContext;
  }

  #part(name: string): HTMLElement {
    return find(`.${name}`, HTMLElement, this.element);
  }
}

function formatBytes(bytes: number): string {
  const rounded = Number(bytes.toPrecision(3));
  const power = Math.min(4, Math.floor(Math.log10(Math.max(rounded, 1)) / 3));
  return `${rounded / 1000 ** power} ${["B", "kB", "MB", "GB", "TB"][power]}`;
}
