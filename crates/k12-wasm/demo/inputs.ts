// What gets hashed: the typed text, files, and the files under a folder.

/** A folder that was added. Each addition has an object of its own, even if the names are equal. */
export interface Folder {
  readonly name: string;
}

export interface Input {
  /** A file's name, or its path from the folder that was given, with that folder's name first. */
  readonly path: string;
  readonly blob: Blob;
  readonly folder?: Folder | undefined;
  /** Looks at the file on disk anew. */
  readonly reopen?: () => Promise<File>;
  /** Why it has no digest, and will never have one. */
  fault?: string;
}

/** Reading this much costs less than making a slice, for which the page must wait. */
const SMALL_FILE_BYTES = 16384;

/** Each file makes the page wait for the browser, so thousands at once would freeze it. */
const FILES_AT_A_TIME = 16;

const CHANGED = "The file has changed since it was added, or may not be read. Add it again.";
const GONE = "The file has been moved or deleted, or it is a folder that the browser cannot list.";

export function fromText(text: string): Input {
  return { path: "", blob: new Blob([text]) };
}

export function isText(input: Input): boolean {
  return input.path === "";
}

export function baseName({ path }: Input): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The name of the file or folder that the user added. */
export function topName({ path, folder }: Input): string {
  return folder?.name ?? path;
}

/** The files of one use of a file chooser, or of a folder chooser. */
export function fromChooser(files: File[]): Input[] {
  const folder = { name: files[0]?.webkitRelativePath.split("/")[0] ?? "" };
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
    const inputs = await walk(entry, entry.name, { name: entry.name });
    if (inputs.length > 0) return inputs.sort(byPath);
    return [unreadable(entry.name, undefined, "This is a folder with no files in it.")];
  });
  return (await Promise.all(groups)).flat();
}

/** The first look at a file's size waits for the disk, and later ones do not. This takes the first. */
export async function learnSizes(inputs: Input[]): Promise<void> {
  // Unlike a timer, a message is not delayed while the tab is hidden.
  const { port1, port2 } = new MessageChannel();
  for (const [index, { blob }] of inputs.entries()) {
    void blob.size;
    if (index % FILES_AT_A_TIME !== 0) continue;
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(undefined);
    });
  }
  port1.close();
}

/** Why the input no longer gives the bytes that it had when it was added, if it does not. */
export async function findFault({ blob, reopen }: Input): Promise<string | undefined> {
  if (!(blob instanceof File)) return undefined;
  try {
    // The browser compares the modification time whenever it reads from a file.
    await (blob.size <= SMALL_FILE_BYTES ? blob : blob.slice(0, 1)).arrayBuffer();
    // It does not read a folder's file that was empty, so that one must be opened again.
    const now = blob.size === 0 && reopen ? await reopen() : blob;
    return now.size === blob.size ? undefined : CHANGED;
  } catch (error) {
    return error instanceof DOMException && error.name === "NotFoundError" ? GONE : CHANGED;
  }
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

function unreadable(path: string, folder: Folder | undefined, fault: string): Input {
  return { path, blob: new Blob(), folder, fault };
}

function byPath(a: Input, b: Input): number {
  return a.path < b.path ? -1 : Number(a.path > b.path);
}
