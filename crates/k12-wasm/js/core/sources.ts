// Opens each kind of source. One that someone else has read from is refused wherever that can be
// known: what is left of it would get a digest like any other.

import { readBlob } from "./blob.js";
import { typeName } from "./bytes.js";
import type { Source } from "./types.js";

export interface Step {
  done?: boolean | undefined;
  value?: unknown;
}

export interface Chunks {
  next(): Promise<Step>;
  /** Tells the source that nothing more will be read. */
  close(reason: unknown): unknown;
  release?(): void;
  total?: number;
}

interface NodeStream extends AsyncIterable<unknown> {
  readableDidRead: boolean;
  readableEnded: boolean;
  readableEncoding: string | null;
  listenerCount(event: string): number;
  on(event: string, listener: () => void): void;
  off(event: string, listener: () => void): void;
}

/** The streams and iterators that have been opened here. None can start again. */
const opened = new WeakSet<object>();

export function open(source: Source): Chunks {
  if (typeof source === "object" && source !== null) {
    // By shape, since polyfills and other realms have classes of their own.
    if ("getReader" in source) {
      claim(source, source.locked || isDisturbed(source));
      return openWebStream(source);
    }
    if (Symbol.asyncIterator in source) {
      return "readableDidRead" in source
        ? openNodeStream(source as NodeStream)
        : openIterable(source);
    }
    if ("size" in source && ("stream" in source || "slice" in source)) {
      const parts = readBlob(source);
      const chunks = "getReader" in parts ? openWebStream(parts) : openIterable(parts);
      return { ...chunks, total: source.size };
    }
  }
  throw new TypeError(
    `source must be a Blob, a ReadableStream or an async iterable, not ${typeName(source)}`,
  );
}

function claim(source: object, isUsed = false): void {
  if (isUsed || opened.has(source)) {
    throw new TypeError("source has already been read or cancelled, or is being read elsewhere");
  }
  opened.add(source);
}

/** Not every browser's streams are async iterables. */
function openWebStream(stream: ReadableStream<unknown>): Chunks {
  const reader = stream.getReader();
  return {
    next: () => reader.read(),
    close: (reason) => reader.cancel(reason),
    release: () => reader.releaseLock(),
  };
}

/** Whether it was ever read or cancelled. The one standard sign is that `Response` refuses it. */
function isDisturbed(stream: ReadableStream<unknown>): boolean {
  try {
    return typeof Response === "function" && new Response(stream).bodyUsed;
  } catch {
    return true;
  }
}

function openIterable(iterable: AsyncIterable<unknown> & { destroy?(): void }): Chunks {
  const iterator = iterable[Symbol.asyncIterator]();
  claim(iterator);
  return {
    next: () => iterator.next(),
    close: () => {
      // `return` waits for a pending `next`, which would leave a stalled Node stream open.
      iterable.destroy?.();
      return iterator.return?.();
    },
  };
}

function openNodeStream(stream: NodeStream): Chunks {
  // Programs read a header, or peek and `unshift`, and then hash what is left. So only the end counts.
  const isSpent = stream.readableDidRead && stream.readableEnded;
  // Another `for await` listens for "readable", and would take every other chunk.
  claim(stream, isSpent || stream.listenerCount("readable") > 0);
  const chunks = openIterable(stream);
  // The stream announces each chunk that it hands out, to whomever.
  let missed = 0;
  const onData = (): void => void missed++;
  stream.on("data", onData);
  const next = async (): Promise<Step> => {
    const step = await chunks.next();
    if (!step.done) missed--;
    if (missed > 0) throw new TypeError("source is being read elsewhere, and has lost a part");
    checkEncoding(stream.readableEncoding, step.value);
    return step;
  };
  return { ...chunks, next, release: () => stream.off("data", onData) };
}

/** Text gives back the stream's bytes only if it was decoded as UTF-8, with nothing replaced. */
function checkEncoding(encoding: string | null, chunk: unknown): void {
  if (!encoding || typeof chunk !== "string") return;
  if (/^utf-?8$/i.test(encoding) && !chunk.includes("\ufffd")) return;
  throw new TypeError(`source decodes its bytes as ${encoding}: open it with no encoding`);
}
