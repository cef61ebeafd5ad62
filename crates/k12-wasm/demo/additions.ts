// What the user has added, kept apart by the drop or the choice that brought it.

import type { Folder, Input } from "./inputs.js";

export interface Addition {
  /** The loose files, and those in the folders. */
  readonly files: Input[];
  /** A folder is here even if it has no files. */
  readonly folders: Folder[];
}

/** What the user can remove, and what a later addition can replace. */
export type Removable = Input | Folder;

/** A folder takes its files with it, and goes with the last of them. */
export function without(additions: Addition[], gone: Set<Removable>): Addition[] {
  const isGone = (file: Input): boolean => gone.has(file) || gone.has(file.folder ?? file);
  return additions.flatMap((addition) => {
    const files = addition.files.filter((file) => !isGone(file));
    const emptied = new Set(addition.files.map(({ folder }) => folder));
    for (const { folder } of files) emptied.delete(folder);
    const folders = addition.folders.filter((folder) => !gone.has(folder) && !emptied.has(folder));
    return files.length + folders.length > 0 ? [{ files, folders }] : [];
  });
}

/** The folders and the loose files. */
export function topLevelOf({ files, folders }: Addition): Removable[] {
  return [...folders, ...files.filter(({ folder }) => !folder)];
}

export function isFolder(added: Removable): added is Folder {
  return !("blob" in added);
}

export function nameOf(added: Removable): string {
  return isFolder(added) ? added.name : added.path;
}
