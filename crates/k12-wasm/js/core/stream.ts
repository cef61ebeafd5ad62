// Reads any kind of source to its end, or until an abort.

import { toBytes, typeName } from "./bytes.js";
import { type Chunks, open, type Step } from "./sources.js";
import type { Source, StreamOptions } from "./types.js";

export const STREAM_OPTIONS = ["onProgress", "signal"];

/** A longer chunk is hashed in slices, so that progress and aborts are not kept waiting. */
const SLICE_LENGTH = 1024 * 1024;

/** How long hashing may keep the event loop from timers, input and painting. */
const TURN_MILLISECONDS = 20;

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
  const chunks = joinSurrogates(open(source));
  let count = 0;
  let turnStart = performance.now();
  try {
    for (;;) {
      const { done, value } = await nextUnlessAborted(chunks, signal);
      if (done) return;
      const bytes = toBytes(value, "each chunk");
      const { length } = bytes;
      // An empty chunk gets a turn too: a source may give nothing else, for ever.
      for (let start = 0; start < length || start === 0; start += SLICE_LENGTH) {
        // The buffer may have been transferred or shrunk since the last slice.
        if (start > 0) toBytes(bytes, "a chunk");
        const slice = bytes.subarray(start, start + SLICE_LENGTH);
        take(slice);
        count += slice.length;
        if (length > 0) onProgress?.(count, chunks.total);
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

/** Keeps a surrogate pair whole where a source of text has cut it. Each half would be U+FFFD. */
function joinSurrogates(chunks: Chunks): Chunks {
  let firstHalf = "";
  let waiting: Step | undefined;
  const next = async (): Promise<Step> => {
    const step = waiting ?? (await chunks.next());
    waiting = undefined;
    let text = firstHalf;
    firstHalf = "";
    if (step.done || typeof step.value !== "string") {
      if (text === "") return step;
      waiting = step;
      return { value: text };
    }
    text += step.value;
    if (/[\ud800-\udbff]/.test(text.slice(-1))) firstHalf = text.slice(-1);
    return { value: text.slice(0, text.length - firstHalf.length) };
  };
  return { ...chunks, next };
}

async function nextUnlessAborted(chunks: Chunks, signal: AbortSignal | undefined): Promise<Step> {
  if (signal === undefined) return chunks.next();
  if (signal.aborted) throw signal.reason;
  // Racing one long-lived promise instead would keep every chunk reachable from it.
  let onAbort = (): void => {};
  try {
    return await new Promise((resolve, reject) => {
      onAbort = () => reject(signal.reason);
      signal.addEventListener("abort", onAbort);
      chunks.next().then(resolve, reject);
    });
  } finally {
    signal.removeEventListener("abort", onAbort);
  }
}

/** Browsers delay timers, by a second or more in a hidden tab, but not messages. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    // In Next.js's edge runtime these two only throw, and its build warns of code that names them.
    const scope = "EdgeRuntime" in globalThis ? {} : globalThis;
    const immediate: typeof setTimeout | undefined = Reflect.get(scope, "setImmediate");
    const Channel: typeof MessageChannel | undefined = Reflect.get(scope, "MessageChannel");
    if (immediate || !Channel) {
      (immediate ?? setTimeout)(resolve);
      return;
    }
    const { port1, port2 } = new Channel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}
