// Connects the controls to the worker and to the rows of results.

import { find } from "./dom.js";
import type { Report, Request, Settings } from "./messages.js";
import { Row } from "./row.js";

const algorithm = find("#algorithm", HTMLSelectElement);
const length = find("#length", HTMLInputElement);
const customization = find("#customization", HTMLInputElement);
const domain = find("#domain", HTMLInputElement);
const picker = find("#files", HTMLInputElement);
const text = find("#text", HTMLTextAreaElement);
const expected = find("#expected", HTMLInputElement);
const problem = find("#problem", HTMLElement);

const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
const send = (request: Request): void => worker.postMessage(request);

const textRow = new Row("Text", new Blob([text.value]));
const rows = new Set([textRow]);
let lastJob = 0;

const isTurboShake = (): boolean => algorithm.value.startsWith("turboshake");

/** The settings, or else what is wrong with them. */
function readSettings(): Settings | string {
  if (!length.validity.valid) return `Output bytes must be from ${length.min} to ${length.max}.`;
  const common = {
    algorithm: algorithm.value as Settings["algorithm"],
    length: length.value === "" ? undefined : length.valueAsNumber,
  };
  if (!isTurboShake()) return { ...common, customization: customization.value };
  const byte = Number(`0x${(domain.value.trim() || domain.placeholder).replace(/^0x/i, "")}`);
  if (!(byte >= 0x01 && byte <= 0x7f)) return "The domain byte must be from 01 to 7F.";
  return { ...common, domain: byte };
}

function restart(row: Row): void {
  const settings = readSettings();
  send({ type: "cancel", job: row.job });
  if (typeof settings === "string") {
    row.start(0);
  } else {
    row.start(++lastJob);
    send({ type: "hash", job: row.job, blob: row.blob, settings });
  }
  row.compare("");
}

/** The expected digest in lower case, or `undefined` if it is not hex. */
function readExpected(): string | undefined {
  // A whole line of a checksum file will do: it has a file name after the digest.
  const [digits = ""] = expected.value
    .trim()
    .toLowerCase()
    .replace(/^(0x|\\)/, "")
    .split(/\s/);
  return /^[0-9a-f]*$/.test(digits) ? digits : undefined;
}

function refresh(): void {
  const [settings, digits] = [readSettings(), readExpected()];
  const notHex = digits === undefined ? "The expected digest is not hex." : "";
  problem.textContent = typeof settings === "string" ? settings : notHex;
  textRow.element.hidden = text.value === "" && rows.size > 1;
  for (const row of rows) row.compare(digits ?? "");
}

function applySettings(): void {
  find("#customization-field", HTMLElement).hidden = isTurboShake();
  find("#domain-field", HTMLElement).hidden = !isTurboShake();
  length.placeholder = algorithm.value.endsWith("128") ? "32" : "64";
  for (const row of rows) restart(row);
  refresh();
}

function addFiles(files: Iterable<File>): void {
  for (const file of files) {
    const row: Row = new Row(file.name, file, () => {
      send({ type: "cancel", job: row.job });
      rows.delete(row);
      row.element.remove();
      refresh();
    });
    rows.add(row);
    find("#results", HTMLElement).append(row.element);
    restart(row);
  }
  refresh();
}

worker.addEventListener("message", ({ data: report }: MessageEvent<Report>) => {
  if (report.type === "ready") {
    const kind = report.backend === "simd128" ? "with" : "without";
    find("#backend", HTMLElement).textContent = `· WebAssembly ${kind} SIMD, in a worker`;
    return;
  }
  const row = [...rows].find(({ job }) => job === report.job);
  row?.show(report);
  row?.compare(readExpected() ?? "");
});
worker.addEventListener("error", () => {
  problem.textContent = "The worker that does the hashing could not start.";
});

for (const control of [algorithm, length, customization, domain]) {
  control.addEventListener("input", applySettings);
}
expected.addEventListener("input", refresh);
text.addEventListener("input", () => {
  textRow.blob = new Blob([text.value]);
  restart(textRow);
  refresh();
});
picker.addEventListener("change", () => {
  addFiles(picker.files ?? []);
  // Otherwise choosing the same file again would not count as a change.
  picker.value = "";
});

// The whole page takes drops: a near miss would otherwise leave it for the file.
for (const type of ["dragover", "dragleave", "drop"] as const) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dragging", type === "dragover");
    if (type === "drop") addFiles(event.dataTransfer.files);
  });
}

find("#results", HTMLElement).append(textRow.element);
applySettings();
