// Reads any kind of source to its end, or until an abort.

import { toBytes, typeName } from "./arguments.js";
import type { Source, StreamOptions } from "./types.js";

export const STREAM_OPTIONS = ["onProgress", "signal"];

/** A longer chunk is hashed in slices, so that progress and aborts are not kept waiting. */
const SLICE_LENGTH = 1024 * 1024;

/** How long hashing may keep the event loop from timers, input and painting. */
const TURN_MILLISECONDS = 20;

interface Chunks {
  next(): Promise<{ done?: boolean | undefined; value?: unknown }>;
  /** Tells the source that nothing more will be read. */
  close(reason: unknown): unknown;
  release?(): void;
  total?: number;
}

interface NodeStream {
  readableEnded: boolean;
  readableDidRead: boolean;
  destroy(): void;
}

/** Gives `take` all the bytes of `source`. If anything fails, it closes the source. */
export async function consume(
  source: Source,
  take: (bytes: Uint8Array) => void,
  { onProgress, signal }: StreamOptions = {},
): Promise<void> {
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw new TypeError(`onProgress must be a function, not ${typeName(onProgress)}`);
  }
  if (signal !== undefined && typeof signal?.addEventListener !== "function") {
    throw new TypeError(`signal must be an AbortSignal, not ${typeName(signal)}`);
  }
  const chunks = open(source);
  let count = 0;
  let turnStart = performance.now();
  try {
    for (;;) {
      const { done, value } = await nextUnlessAborted(chunks, signal);
      if (done) return;
      const bytes = toBytes(value, "each chunk");
      // Read once: a chunk that is detached meanwhile must fail, not seem to end.
      const { length } = bytes;
      for (let start = 0; start < length; start += SLICE_LENGTH) {
        const slice = bytes.subarray(start, start + SLICE_LENGTH);
        take(slice);
        count += slice.length;
        onProgress?.(count, chunks.total);
        // A source that is always ready would run as one endless series of microtasks.
        if (performance.now() - turnStart > TURN_MILLISECONDS) {
          await nextTask();
          turnStart = performance.now();
        }
        if (signal?.aborted) throw signal.reason;
      }
    }
  } catch (error) {
    // Not awaited: a stalled source may never answer, and its failure would hide this one.
    (async () => chunks.close(error))().catch(() => {});
    throw error;
  } finally {
    chunks.release?.();
  }
}

function open(source: Source): Chunks {
  if (typeof source === "object" && source !== null) {
    // By shape, since polyfills and other realms have classes of their own.
    if ("getReader" in source) return openWebStream(source);
    if (Symbol.asyncIterator in source) return openIterable(source);
    if ("stream" in source && "size" in source)
      return { ...open(source.stream()), total: source.size };
  }
  throw new TypeError(
    `source must be a Blob, a ReadableStream or an async iterable, not ${typeName(source)}`,
  );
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

function openIterable(iterable: AsyncIterable<unknown> & Partial<NodeStream>): Chunks {
  if (iterable.readableEnded && iterable.readableDidRead) {
    throw new TypeError("source has already been read to its end");
  }
  const iterator = iterable[Symbol.asyncIterator]();
  return {
    next: () => iterator.next(),
    close: () => {
      // `return` waits for a pending `next`, which would leave a stalled Node stream open.
      iterable.destroy?.();
      return iterator.return?.();
    },
  };
}

async function nextUnlessAborted(
  chunks: Chunks,
  signal: AbortSignal | undefined,
): ReturnType<Chunks["next"]> {
  if (signal === undefined) return chunks.next();
  if (signal.aborted) throw signal.reason;
  // Racing one long-lived promise instead would keep every chunk reachable from it.
  let onAbort = (): void => {};
  try {
    return await new Promise((resolve, reject) => {
      onAbort = () => reject(signal.reason);
      signal.addEventListener("abort", onAbort);
      Promise.resolve(chunks.next()).then(resolve, reject);
    });
  } finally {
    signal.removeEventListener("abort", onAbort);
  }
}

/** Browsers delay timers, by a second or more in a hidden tab, but not messages. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const immediate: typeof setTimeout | undefined = Reflect.get(globalThis, "setImmediate");
    if (immediate || typeof MessageChannel === "undefined") {
      (immediate ?? setTimeout)(resolve);
      return;
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}
