// Reads a Blob in flat memory.

/** Each slice costs a browser a round trip to another process. */
const SLICE_LENGTH = 4 * 1024 * 1024;

/** In slices where that is sound, since not every engine's `stream()` waits for its reader. */
export function readBlob(blob: Blob): ReadableStream<Uint8Array> | AsyncIterable<ArrayBuffer> {
  return canSlice(blob) || !blob.stream ? slices(blob) : blob.stream();
}

function canSlice(blob: Blob): boolean {
  // Node cuts a file's size and offsets to 32 bits. Its `stream()` reads all, and does wait.
  const isNodes = Symbol.for("nodejs.util.inspect.custom") in blob;
  // Bun gives a size of 0 for a missing file or one in /proc, and Infinity for a pipe.
  const hasSize = Number.isSafeInteger(blob.size) && blob.size > 0;
  return !isNodes && hasSize && typeof blob.slice === "function";
}

async function* slices(blob: Blob): AsyncIterable<ArrayBuffer> {
  const { size } = blob;
  const readFrom = (start: number): Promise<ArrayBuffer> => {
    const reading = readSlice(blob, start, Math.min(start + SLICE_LENGTH, size));
    // After an abort nobody awaits it.
    reading.catch(() => {});
    return reading;
  };
  // One slice is read while the one before is hashed.
  let reading = readFrom(0);
  for (let end = SLICE_LENGTH; end < size; end += SLICE_LENGTH) {
    const slice = await reading;
    reading = readFrom(end);
    yield slice;
  }
  yield reading;
}

async function readSlice(blob: Blob, start: number, end: number): Promise<ArrayBuffer> {
  const slice = blob.slice(start, end);
  const buffer = await (slice.arrayBuffer ? slice.arrayBuffer() : readWithFileReader(slice));
  if (buffer.byteLength !== end - start) {
    throw new Error("source no longer has its stated size: the file has changed");
  }
  return buffer;
}

/** For jsdom, whose Blob has no method that reads it. */
function readWithFileReader(blob: Blob): Promise<ArrayBuffer> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as ArrayBuffer);
    reader.onerror = () => reject(reader.error);
    reader.readAsArrayBuffer(blob);
  });
}
