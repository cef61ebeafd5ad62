// Which of the inputs is the list's own file. A list cannot hold its own digest, so it needs no line.

import { baseName, type Input } from "./inputs.js";
import type { List } from "./list.js";

/** The bytes of the few inputs that have had a list's name and size. */
const contents = new WeakMap<Input, Uint8Array | "unread">();

/** The answer is no until the input has been read. Then `onRead` is called, to ask again. */
export function isListCopy(input: Input, { file }: List, onRead: () => void): boolean {
  if (baseName(input) !== file?.name || input.blob.size !== file.bytes.length) return false;
  if (!contents.has(input)) {
    contents.set(input, "unread");
    input.blob.arrayBuffer().then(
      (buffer) => {
        contents.set(input, new Uint8Array(buffer));
        onRead();
      },
      // Hashing the file fails too, and its row gives the cause.
      () => {},
    );
  }
  const bytes = contents.get(input);
  return bytes instanceof Uint8Array && bytes.every((byte, index) => byte === file.bytes[index]);
}
