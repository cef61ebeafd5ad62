// Draws the summaries, the rows and the overall progress.

import type { Removable } from "./additions.js";
import type { Progress } from "./digests.js";
import { find, setText } from "./dom.js";
import { FolderRow } from "./folder-row.js";
import type { FolderSummary } from "./folder-summaries.js";
import { formatBytes, formatCount } from "./format.js";
import type { Outcome } from "./outcome.js";
import { PagedList } from "./paged-list.js";
import { Row } from "./row.js";
import type { Summary } from "./summary.js";

/** A folder may have more files than a page can draw ten times a second. */
const ROWS_PER_PAGE = 100;

/** More summaries would push the first failing row off the screen. */
const FOLDERS_PER_PAGE = 4;

/** Opening a file takes about as long as hashing this many bytes. */
const BYTES_PER_FILE = 1e6;

export function makeRowList(onRemove: (added: Removable) => void): PagedList<Outcome> {
  return new PagedList<Outcome>({
    list: find("#results", HTMLElement),
    more: find("#more", HTMLElement),
    pageLength: ROWS_PER_PAGE,
    noun: "row",
    keyOf: ({ check }) => `${check.input?.path}\0${check.entry?.number}`,
    makeView: () => new Row(onRemove),
  });
}

export function makeFolderList(onRemove: (added: Removable) => void): PagedList<FolderSummary> {
  return new PagedList<FolderSummary>({
    list: find("#folders", HTMLElement),
    more: find("#more-folders", HTMLElement),
    pageLength: FOLDERS_PER_PAGE,
    noun: "folder",
    keyOf: ({ folder }) => folder.name,
    makeView: () => new FolderRow(onRemove),
  });
}

export function showSummary(
  summary: Summary | undefined,
  notes: string[],
  isSigned: boolean,
): void {
  const box = find("#summary", HTMLElement);
  box.hidden = summary === undefined;
  box.dataset.tone = summary?.tone;
  setText(find("#headline", HTMLElement), summary?.headline ?? "");
  setText(find("#counts", HTMLElement), summary?.counts ?? "");
  setText(find("#notes", HTMLElement), notes.join("\n"));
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
