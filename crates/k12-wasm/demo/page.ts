// The page's state. All that it shows is worked out anew from the controls and the files.

import type { Task } from "./algorithms.js";
import { Digests } from "./digests.js";
import { find, setText } from "./dom.js";
import { formatCount, formatName } from "./format.js";
import { findFault, fromText, type Input, learnSizes, topName } from "./inputs.js";
import { type List, readTextBox } from "./list.js";
import { isListCopy } from "./list-copies.js";
import { type Check, judge } from "./outcome.js";
import { type Pair, pairUp } from "./pairing.js";
import type { Placement } from "./placing.js";
import { findRepeated, findReplaced } from "./replacing.js";
import { Results, showProgress, showSummary } from "./results.js";
import { arrangeFields, plainTask, readSettings, taskFor } from "./settings.js";
import { summarize } from "./summary.js";

/** The pause after drawing, as a multiple of the time that it took. */
const REST_RATIO = 20;
const MAX_REST_MILLISECONDS = 500;

const textBox = find("#text", HTMLTextAreaElement);
export const listBox = find("#expected", HTMLTextAreaElement);
export const additionNote = find("#addition-note", HTMLElement);

const digests = new Digests(drawSoon);
const results = new Results((input) => removeFiles((file) => file === input));

let files: Input[] = [];
let typed = { text: "", input: fromText("") };
let list = readTextBox("");
/** What the list's box held when `list` was read. */
let listText = "";
let renamed: Placement["renamed"] = [];
let checks: Check[] = [];
let settingsProblem: string | undefined;
/** How many drops are still being listed. */
let arriving = 0;
/** The names that the latest addition has replaced. Some show only once its files are hashed. */
const replacedNames = new Set<string>();
let lastAddition = Promise.resolve();
let drawTimer: ReturnType<typeof setTimeout> | undefined;
let nextDrawAt = 0;

/** Reads the controls, starts what has to be hashed, and draws. */
export function update(): void {
  arrangeFields();
  if (typed.text !== textBox.value) typed = { text: textBox.value, input: fromText(textBox.value) };
  if (listText !== listBox.value) [list, listText] = [readTextBox(listBox.value), listBox.value];
  // An empty box is no input, but a page with nothing else to show shows the digest of nothing.
  const hasText = typed.text !== "" || (files.length === 0 && listText.trim() === "");
  const listCopies = new Set(files.filter((file) => isListCopy(file, list, update)));
  const pairing = pairUp(list, hasText ? [typed.input, ...files] : files, listCopies);
  renamed = pairing.renamed;

  const settings = readSettings();
  settingsProblem = typeof settings === "string" ? settings : undefined;
  const taskOf = ({ entry }: Pair): Task | string => {
    if (typeof settings === "string") return settings;
    return entry ? taskFor(entry, settings) : plainTask(settings);
  };
  checks = pairing.pairs.map((pair) => ({ ...pair, task: taskOf(pair) }));
  digests.keepOnly(
    checks.flatMap(({ input, task }): [Input, Task][] =>
      input && input.fault === undefined && typeof task !== "string" ? [[input, task]] : [],
    ),
  );
  draw();
}

/** Shows a text in the list's box. Until that is edited, the page goes by `opened`. */
export function setList(text: string, opened: List): void {
  listBox.value = text;
  [list, listText] = [opened, listBox.value];
  update();
}

export async function addFiles(coming: Input[] | Promise<Input[]>): Promise<void> {
  arriving++;
  draw();
  // Additions take turns, so that a slow one cannot replace one that was made after it.
  lastAddition = lastAddition.then(async () => {
    const added = await coming;
    await learnSizes(added);
    const replaced = await findReplaced(files, added);
    replacedNames.clear();
    removeReplaced(replaced);
    files = files.concat(added);
    arriving--;
    update();
  });
  await lastAddition;
}

export function removeFiles(isRemoved: (file: Input) => boolean): void {
  files = files.filter((file) => !isRemoved(file));
  replacedNames.clear();
  setText(additionNote, "");
  update();
}

/** Removes inputs that newer ones have taken the place of, and says so. */
function removeReplaced(old: Set<Input>): void {
  files = files.filter((file) => !old.has(file));
  for (const input of old) replacedNames.add(topName(input));
  const [name, ...others] = replacedNames;
  const rest = formatCount(others.length, "other", "others");
  const what =
    others.length === 0
      ? "has replaced what was added under that name"
      : `and ${rest} have replaced what was added under those names`;
  setText(additionNote, name === undefined ? "" : `${formatName(name)} ${what}.`);
}

/** Takes back the digest of each file that has changed on disk. */
export async function recheckFiles(): Promise<void> {
  for (const file of files) {
    const fault = file.fault === undefined ? await findFault(file) : undefined;
    if (fault === undefined) continue;
    file.fault = fault;
    drawSoon();
  }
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
  const repeated = findRepeated(outcomes);
  if (repeated.size > 0) {
    removeReplaced(repeated);
    update();
    return;
  }
  const hasSummary = !problem && arriving === 0 && (hasList || list.problems.length > 0);

  setText(find("#problem", HTMLElement), problem ?? "");
  showSummary(hasSummary ? summarize(list, outcomes, renamed) : undefined, list.isSigned);
  results.show(outcomes);
  showProgress(digests.progress, arriving > 0);
  find("#clear", HTMLElement).hidden = files.length < 2;
  if (digests.backend !== undefined) {
    const kind = digests.backend === "simd128" ? "with" : "without";
    setText(find("#backend", HTMLElement), `· WebAssembly ${kind} SIMD, in a worker`);
  }
  nextDrawAt = start + Math.min(REST_RATIO * (performance.now() - start), MAX_REST_MILLISECONDS);
}
