// The page's state. All that it shows is worked out anew from the controls and the files.

import { Digests } from "./digests.js";
import { find, setText } from "./dom.js";
import { findFault, fromText, type Input } from "./inputs.js";
import { readList } from "./list/read.js";
import { type Check, judge } from "./outcome.js";
import { pairUp } from "./pairing.js";
import { Results, showSummary } from "./results.js";
import { arrangeFields, plainTask, readSettings, type Task, taskFor } from "./settings.js";
import { summarize } from "./summary.js";

/** The pause after drawing, as a multiple of the time that it took. */
const REST_RATIO = 20;
const MAX_REST_MILLISECONDS = 500;

export const textBox = find("#text", HTMLTextAreaElement);
export const listBox = find("#expected", HTMLTextAreaElement);

const digests = new Digests(drawSoon);
const results = new Results((input) => {
  removeFiles((file) => file === input);
  // The button that had the focus is gone.
  find("#output", HTMLElement).focus({ preventScroll: true });
});

let files: Input[] = [];
let typed = { text: "", input: fromText("") };
let list = readList("");
let checks: Check[] = [];
let settingsProblem: string | undefined;
/** How many drops are still being listed. */
let arriving = 0;
let drawTimer: ReturnType<typeof setTimeout> | undefined;
let nextDrawAt = 0;

/** Reads the controls, starts what has to be hashed, and draws. */
export function update(): void {
  arrangeFields();
  if (typed.text !== textBox.value) typed = { text: textBox.value, input: fromText(textBox.value) };
  list = readList(listBox.value);
  // An empty box is no input, but a page with nothing else to show shows the digest of nothing.
  const hasText = typed.text !== "" || (files.length === 0 && listBox.value.trim() === "");
  const pairs = pairUp(list, hasText ? [typed.input, ...files] : files);

  const settings = readSettings();
  settingsProblem = typeof settings === "string" ? settings : undefined;
  checks = pairs.map((pair) => {
    if (typeof settings === "string") return { ...pair, task: "" };
    return { ...pair, task: pair.entry ? taskFor(pair.entry, settings) : plainTask(settings) };
  });
  digests.keepOnly(
    checks.flatMap(({ input, task }): [Input, Task][] =>
      input && input.fault === undefined && typeof task !== "string" ? [[input, task]] : [],
    ),
  );
  draw();
}

export async function addFiles(coming: Input[] | Promise<Input[]>): Promise<void> {
  arriving++;
  draw();
  const added = await coming;
  // A file that is added again after it changed takes the place of its old self.
  const paths = new Set(added.map(({ path }) => path));
  for (const file of files.filter(({ path }) => paths.has(path))) await recheck(file);
  files = [...files.filter(({ path, fault }) => !(fault && paths.has(path))), ...added];
  arriving--;
  update();
}

export function removeFiles(isRemoved: (file: Input) => boolean): void {
  files = files.filter((file) => !isRemoved(file));
  update();
}

/** Takes back the digest of each file that has changed on disk. */
export async function recheckFiles(): Promise<void> {
  for (const file of files) await recheck(file);
}

async function recheck(file: Input): Promise<void> {
  const fault = file.fault ?? (await findFault(file));
  if (fault === undefined || fault === file.fault) return;
  file.fault = fault;
  drawSoon();
}

function drawSoon(): void {
  drawTimer ??= setTimeout(draw, nextDrawAt - performance.now());
}

function draw(): void {
  const start = performance.now();
  clearTimeout(drawTimer);
  drawTimer = undefined;
  const problem = digests.failure ?? settingsProblem;
  const hasList = list.entries.length > 0;
  const outcomes = problem ? [] : checks.map((check) => judge(check, digests, hasList));
  const hasSummary = !problem && arriving === 0 && (hasList || list.problems.length > 0);

  setText(find("#problem", HTMLElement), problem ?? "");
  showSummary(hasSummary ? summarize(list, outcomes) : undefined, list.isSigned);
  results.show(outcomes);
  find("#arriving", HTMLElement).hidden = arriving === 0;
  find("#clear", HTMLElement).hidden = files.length < 2;
  if (digests.backend !== undefined) {
    const kind = digests.backend === "simd128" ? "with" : "without";
    setText(find("#backend", HTMLElement), `· WebAssembly ${kind} SIMD, in a worker`);
  }
  nextDrawAt = start + Math.min(REST_RATIO * (performance.now() - start), MAX_REST_MILLISECONDS);
}
