// Connects what the user does to the page's state.

import { find, onSingleClick, setText } from "./dom.js";
import { formatName } from "./format.js";
import { forTextBox, readFile, readTextBox } from "./list.js";
import {
  addFiles,
  additionNote,
  listBox,
  recheckFiles,
  removeAll,
  revealResults,
  setList,
  update,
} from "./page.js";
import { fromDrop, fromFolderChooser, fromLooseFiles } from "./receiving.js";

const RECHECK_MILLISECONDS = 1000;

const listProblem = find("#list-problem", HTMLElement);
/** The file that is on its way into the list's box. */
let opening: File | undefined;

/** Does the browser's work of inserting text, where that would alter the list's meaning. */
function insertIntoList(event: Event, transfer: DataTransfer | null): void {
  const text = transfer?.getData("text/plain") ?? "";
  const shown = forTextBox(text);
  if (shown !== text) {
    event.preventDefault();
    listBox.setRangeText(shown, listBox.selectionStart, listBox.selectionEnd, "end");
    listBox.dispatchEvent(new Event("input", { bubbles: true }));
  }
  setTimeout(revealResults);
}

async function openList([file, ...others]: File[]): Promise<void> {
  if (file === undefined) return;
  opening = file;
  // The verdict of the old list must not pass for that of the new one.
  setList("", readTextBox(""));
  const isOne = others.length === 0;
  setText(listProblem, isOne ? "" : "Open one list at a time. Drop other files outside this box.");
  if (!isOne) return;
  try {
    const { list, text } = await readFile(file);
    if (opening !== file) return;
    setList(text, list);
    revealResults();
  } catch (error) {
    const isOurs = error instanceof Error && !(error instanceof DOMException);
    const cause = isOurs ? error.message : "It is a folder, or cannot be read.";
    if (opening === file) setText(listProblem, `${formatName(file.name)} was not opened. ${cause}`);
  }
}

function connectChooser(name: string, take: (files: File[]) => void): void {
  const chooser = find(`#${name}`, HTMLInputElement);
  find(`#choose-${name}`, HTMLButtonElement).addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    const files = Array.from(chooser.files ?? []);
    // Otherwise choosing the same file again would not count as a change.
    chooser.value = "";
    take(files);
  });
}

/** No event tells that a file has changed. The pause grows with the count of files. */
async function watchFiles(): Promise<void> {
  const start = performance.now();
  if (!document.hidden) await recheckFiles();
  setTimeout(watchFiles, Math.max(RECHECK_MILLISECONDS, 2 * (performance.now() - start)));
}

connectChooser("files", (files) => addFiles(fromLooseFiles(files)));
connectChooser("folder", (files) => addFiles(fromFolderChooser(files)));
connectChooser("list", openList);
// Some versions of Chromium report a folder with no files as they do a closed dialog. Without a
// word, the verdict on what was added earlier could be taken for that folder's.
find("#folder", HTMLElement).addEventListener("cancel", () => {
  setText(additionNote, "Nothing was added: no folder was chosen, or it has no files.");
});
onSingleClick(find("#clear", HTMLElement), () => {
  removeAll();
  find("#choose-files", HTMLElement).focus();
});

find("#controls", HTMLElement).addEventListener("input", ({ target }) => {
  if (target === listBox) {
    opening = undefined;
    setText(listProblem, "");
  }
  update();
});
// After a step back in history, the browser fills the controls in again, and need not say so.
addEventListener("pageshow", () => setTimeout(update));

listBox.addEventListener("paste", (event) => insertIntoList(event, event.clipboardData));
listBox.addEventListener("drop", (event) => insertIntoList(event, event.dataTransfer));

// The whole page takes drops: a near miss would otherwise leave it for the file.
for (const type of ["dragover", "dragleave", "drop"] as const) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    // The page only reads the files, so their source must not take the drop for a move.
    event.dataTransfer.dropEffect = "copy";
    const isList = event.target === listBox;
    listBox.classList.toggle("dragging", type === "dragover" && isList);
    find("#drop", HTMLElement).classList.toggle("dragging", type === "dragover" && !isList);
    if (type !== "drop") return;
    if (isList) openList(Array.from(event.dataTransfer.files));
    else addFiles(fromDrop(event.dataTransfer));
  });
}

update();
watchFiles();
