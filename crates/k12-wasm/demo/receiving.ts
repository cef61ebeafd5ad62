// Turns what the browser hands over, from a chooser or a drop, into an addition.

import type { Addition } from "./additions.js";
import { FILES_AT_A_TIME, type Folder, type Input } from "./inputs.js";

export function fromLooseFiles(blobs: File[]): Addition {
  return { files: blobs.map((blob) => ({ path: blob.name, blob })), folders: [] };
}

export function fromFolderChooser(blobs: File[]): Addition {
  // A browser that has no folder chooser lets the user choose files instead.
  if (blobs.some((blob) => !blob.webkitRelativePath)) return fromLooseFiles(blobs);
  const folder = { name: blobs[0]?.webkitRelativePath.split("/")[0] ?? "", isChosen: true };
  const files = blobs.map((blob) => ({ path: blob.webkitRelativePath, blob, folder }));
  return { files: files.sort(byPath), folders: [folder] };
}

export async function fromDrop(transfer: DataTransfer): Promise<Addition> {
  // The items are gone once the event's handler returns, so none is awaited before all are taken.
  const parts = await Promise.all(Array.from(transfer.items, fromDroppedItem));
  return {
    files: parts.flatMap(({ files }) => files),
    folders: parts.flatMap(({ folders }) => folders),
  };
}

async function fromDroppedItem(item: DataTransferItem): Promise<Addition> {
  const [entry, blob] = [item.webkitGetAsEntry(), item.getAsFile()];
  if (!entry?.isDirectory) return fromLooseFiles(blob ? [blob] : []);
  const folder = { name: entry.name, isChosen: false };
  const files = await walk(entry, entry.name, folder);
  return { files: files.sort(byPath), folders: [folder] };
}

async function walk(entry: FileSystemEntry, path: string, folder: Folder): Promise<Input[]> {
  try {
    if (entry.isFile) {
      const reopen = () =>
        new Promise<File>((resolve, reject) =>
          (entry as FileSystemFileEntry).file(resolve, reject),
        );
      return [{ path, blob: await reopen(), folder, reopen }];
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const groups: Input[][] = [];
    // A reader gives a part of the folder at a time, and nothing at the end.
    for (;;) {
      const part = await new Promise<FileSystemEntry[]>((resolve, reject) =>
        reader.readEntries(resolve, reject),
      );
      if (part.length === 0) return groups.flat();
      while (part.length > 0) {
        const few = part.splice(0, FILES_AT_A_TIME);
        groups.push(...(await Promise.all(few.map((child) => walkChild(child, path, folder)))));
      }
    }
  } catch {
    const kind = entry.isFile ? "file" : "folder";
    return [unreadable(path, folder, `The browser could not open this ${kind}.`)];
  }
}

async function walkChild(child: FileSystemEntry, parent: string, folder: Folder): Promise<Input[]> {
  if (child.name !== "") return walk(child, `${parent}/${child.name}`, folder);
  // Chromium gives no name for one that it cannot decode.
  return [
    unreadable(`${parent}/\ufffd`, folder, "The browser cannot open a name that is not UTF-8."),
  ];
}

function unreadable(path: string, folder: Folder, fault: string): Input {
  return { path, blob: new Blob(), folder, fault };
}

function byPath(a: Input, b: Input): number {
  return a.path < b.path ? -1 : Number(a.path > b.path);
}
