// The page's state. All that it shows is worked out anew from the controls and the files.

import { type Addition, nameOf, type Removable, topLevelOf, without } from "./additions.js";
import type { Task } from "./algorithms.js";
import { Digests } from "./digests.js";
import { find, setText } from "./dom.js";
import { countFolders, judgeFolders } from "./folder-summaries.js";
import { findFault, fromText, type Input, learnSizes } from "./inputs.js";
import { type List, readTextBox } from "./list.js";
import { isListCopy } from "./list-copies.js";
import { notesOn } from "./notes.js";
import { orderRows } from "./order.js";
import { type Check, judge, type Outcome } from "./outcome.js";
import { type Pair, pairUp } from "./pairing.js";
import type { Placement } from "./placing.js";
import { describeReplaced, findRepeated, findReplaced } from "./replacing.js";
import { makeFolderList, makeRowList, showProgress, showSummary } from "./results.js";
import { arrangeFields, plainTask, readSettings, taskFor } from "./settings.js";
import { summarize } from "./summary.js";

/** The pause after drawing, as a multiple of the time that it took. */
const REST_RATIO = 20;
const MAX_REST_MILLISECONDS = 500;

const textBox = find("#text", HTMLTextAreaElement);
export const listBox = find("#expected", HTMLTextAreaElement);
export const additionNote = find("#addition-note", HTMLElement);

const digests = new Digests(drawSoon);
const rows = makeRowList((file) => remove([file]));
const folderRows = makeFolderList((folder) => remove([folder]));

/** The latest comes first, so that its rows do too. */
let additions: Addition[] = [];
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

const allFiles = (): Input[] => additions.flatMap(({ files }) => files);

/** Reads the controls, starts what has to be hashed, and draws. */
export function update(): void {
  arrangeFields();
  if (typed.text !== textBox.value) typed = { text: textBox.value, input: fromText(textBox.value) };
  if (listText !== listBox.value) [list, listText] = [readTextBox(listBox.value), listBox.value];
  // An empty box is no input, but a page with nothing else to show shows the digest of nothing.
  const hasText = typed.text !== "" || (additions.length === 0 && listText.trim() === "");
  const listCopies = new Set(allFiles().filter((file) => isListCopy(file, list, update)));
  const pairing = pairUp(list, hasText ? [typed.input] : [], additions, listCopies);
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

export async function addFiles(coming: Addition | Promise<Addition>): Promise<void> {
  arriving++;
  draw();
  // Additions take turns, so that a slow one cannot replace one that was made after it.
  lastAddition = lastAddition.then(async () => {
    const added = await coming;
    await learnSizes(added.files);
    const replaced = await findReplaced(additions, added);
    additions = [added, ...additions];
    replacedNames.clear();
    removeReplaced(replaced);
    arriving--;
    update();
    revealAddition();
  });
  await lastAddition;
}

export function removeAll(): void {
  remove(additions.flatMap(topLevelOf));
}

function remove(unwanted: Removable[]): void {
  additions = without(additions, new Set(unwanted));
  replacedNames.clear();
  setText(additionNote, "");
  update();
}

/** Removes what a newer addition has taken the place of, and says so. */
function removeReplaced(old: Set<Removable>): void {
  additions = without(additions, old);
  for (const replaced of old) replacedNames.add(nameOf(replaced));
  setText(additionNote, describeReplaced(replacedNames, additions[0]));
}

/** The files of the latest addition, unless it has a folder. Then a summary tells of it instead. */
function newLooseFiles(): Input[] {
  const [latest] = additions;
  return latest?.folders.length === 0 ? latest.files : [];
}

/** On a small screen the results lie below the controls. The summary matters most, so it comes last. */
export function revealResults(): void {
  for (const selector of ["#results > li", "#output > :not([hidden], :empty)"]) {
    document.querySelector(selector)?.scrollIntoView({ block: "nearest" });
  }
}

function revealAddition(): void {
  revealResults();
  const news = new Set<Input | undefined>(newLooseFiles());
  rows.findElement(({ check }) => news.has(check.input))?.scrollIntoView({ block: "nearest" });
}

/** Takes back the digest of each file that has changed on disk. */
export async function recheckFiles(): Promise<void> {
  for (const file of allFiles()) {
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
  drawSummaries(hasSummary ? outcomes : undefined);
  rows.show(orderRows(outcomes, newLooseFiles()));
  showProgress(digests.progress, arriving > 0);
  find("#clear", HTMLElement).hidden =
    !additions.some(({ folders }) => folders.length > 0) && allFiles().length < 2;
  if (digests.backend !== undefined) {
    const kind = digests.backend === "simd128" ? "with" : "without";
    setText(find("#backend", HTMLElement), `· WebAssembly ${kind} SIMD, in a worker`);
  }
  nextDrawAt = start + Math.min(REST_RATIO * (performance.now() - start), MAX_REST_MILLISECONDS);
}

/** There are no outcomes to go by if there is no list, or while a drop is still being listed. */
function drawSummaries(outcomes: Outcome[] | undefined): void {
  const folders = additions.flatMap(({ folders }) => folders);
  if (outcomes === undefined) {
    showSummary(undefined, [], false);
    folderRows.show(countFolders(folders, allFiles()));
    return;
  }
  showSummary(summarize(list, outcomes), notesOn(list, outcomes, renamed), list.isSigned);
  folderRows.show(judgeFolders(folders, list, outcomes, renamed));
}
