// What gets hashed: the typed text, files, and the files under a folder.

/** A folder that was added. Each addition has an object of its own, even if the names are equal. */
export interface Folder {
  /** Empty for a chosen folder with no files, since a chooser tells the name only in their paths. */
  readonly name: string;
  /** Whether it came from the folder chooser, which leaves out more than a drop does. */
  readonly isChosen: boolean;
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
export const FILES_AT_A_TIME = 16;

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
