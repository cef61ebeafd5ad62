// What gets hashed: the typed text, files, and the files under a folder.

export interface Input {
  /** A file's name, or its path from the folder that was given, with that folder's name first. */
  readonly path: string;
  readonly blob: Blob;
  /** The same object for all the files under one folder. */
  readonly folder?: object | undefined;
  /** Looks at the file on disk anew. */
  readonly reopen?: () => Promise<File>;
  /** Why it has no digest, and will never have one. */
  fault?: string;
}

const CHANGED = "The file has changed since it was added, or may not be read. Add it again.";
const GONE = "The file has been moved or deleted, or it is a folder that the browser cannot list.";

export function fromText(text: string): Input {
  return { path: "", blob: new Blob([text]) };
}

export function isText(input: Input): boolean {
  return input.path === "";
}

/** The files of one use of a file chooser, or of a folder chooser. */
export function fromChooser(files: File[]): Input[] {
  const folder = {};
  const inputs = files.map((blob) =>
    blob.webkitRelativePath
      ? { path: blob.webkitRelativePath, blob, folder }
      : { path: blob.name, blob },
  );
  return inputs.some((input) => input.folder) ? inputs.sort(byPath) : inputs;
}

export async function fromDrop(transfer: DataTransfer): Promise<Input[]> {
  // The items are gone once the event's handler returns, so none is awaited before all are taken.
  const groups = Array.from(transfer.items, async (item): Promise<Input[]> => {
    const [entry, blob] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (!entry?.isDirectory) return blob ? [{ path: blob.name, blob }] : [];
    const inputs = await walk(entry, entry.name, {});
    if (inputs.length > 0) return inputs.sort(byPath);
    return [unreadable(entry.name, undefined, "This is a folder with no files in it.")];
  });
  return (await Promise.all(groups)).flat();
}

/** Why the input no longer gives the bytes that it had when it was added, if it does not. */
export async function findFault({ blob, reopen }: Input): Promise<string | undefined> {
  if (!(blob instanceof File)) return undefined;
  try {
    // The browser compares the modification time at each read, but an empty slice needs no read.
    await (blob.size === 0 ? blob : blob.slice(0, 1)).arrayBuffer();
    // Nor does an empty file from a folder.
    const now = (await reopen?.()) ?? blob;
    return now.size === blob.size ? undefined : CHANGED;
  } catch (error) {
    return error instanceof DOMException && error.name === "NotFoundError" ? GONE : CHANGED;
  }
}

async function walk(entry: FileSystemEntry, path: string, folder: object): Promise<Input[]> {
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
      const walks = part.map((child) => walkChild(child, path, folder));
      groups.push(...(await Promise.all(walks)));
    }
  } catch {
    const kind = entry.isFile ? "file" : "folder";
    return [unreadable(path, folder, `The browser could not open this ${kind}.`)];
  }
}

async function walkChild(child: FileSystemEntry, parent: string, folder: object): Promise<Input[]> {
  if (child.name !== "") return walk(child, `${parent}/${child.name}`, folder);
  // Chromium gives no name for one that it cannot decode.
  return [
    unreadable(`${parent}/\ufffd`, folder, "The browser cannot open a name that is not UTF-8."),
  ];
}

function unreadable(path: string, folder: object | undefined, fault: string): Input {
  return { path, blob: new Blob(), folder, fault };
}

function byPath(a: Input, b: Input): number {
  return a.path < b.path ? -1 : Number(a.path > b.path);
}
