// A summary for each folder, so that a damaged copy and a sound one can be told apart.

import { formatCount } from "./format.js";
import { groupBy } from "./group.js";
import type { Folder, Input } from "./inputs.js";
import type { List } from "./list.js";
import type { Outcome } from "./outcome.js";
import { folderOf } from "./pairing.js";
import type { Placement } from "./placing.js";
import { type Summary, summarize } from "./summary.js";

export interface FolderSummary extends Summary {
  folder: Folder;
}

const WORST_FIRST: Summary["tone"][] = ["bad", "partial", "neutral", "good"];

/** The verdict on each folder, or none if that would only repeat the verdict on the whole list. */
export function judgeFolders(
  folders: Folder[],
  list: List,
  outcomes: Outcome[],
  renamed: Placement["renamed"],
): FolderSummary[] {
  const byFolder = groupBy(outcomes, ({ check }) => folderOf(check));
  if (folders.length === 1 && byFolder.get(folders[0])?.length === outcomes.length) return [];

  // The place of a renamed folder is a guess. It may be a copy of the whole that has lost the rest,
  // so it also answers for the lines that nothing was given for.
  const guessed = new Set(renamed.map(({ folder }) => folder));
  const unanswered = (byFolder.get(undefined) ?? []).filter(({ status }) => status === "missing");
  const summaries = folders.map((folder) => {
    const own = byFolder.get(folder);
    if (own === undefined) return withoutVerdict(folder, 0);
    return { folder, ...summarize(list, guessed.has(folder) ? own.concat(unanswered) : own) };
  });
  return WORST_FIRST.flatMap((wanted) => summaries.filter(({ tone }) => tone === wanted));
}

/** What can be said of each folder while there is no verdict. */
export function countFolders(folders: Folder[], files: Input[]): FolderSummary[] {
  const byFolder = groupBy(files, ({ folder }) => folder);
  return folders.map((folder) => withoutVerdict(folder, byFolder.get(folder)?.length ?? 0));
}

function withoutVerdict(folder: Folder, fileCount: number): FolderSummary {
  const headline = fileCount === 0 ? "No files" : formatCount(fileCount, "file", "files");
  return { folder, tone: "neutral", headline, counts: "" };
}
