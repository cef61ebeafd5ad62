// Hashes off the page's thread.

import { backend, hashStream, init, toHex } from "k12-wasm";
// If this were imported on demand, WebKit would run the whole worker a second time.
import * as sha3 from "k12-wasm/sha3";
import { ALGORITHMS, type Task } from "./algorithms.js";
import type { Report, Request } from "./messages.js";

const REPORT_SECONDS = 0.1;

const report = (message: Report): void => postMessage(message);
const describe = (error: unknown): string => (error instanceof Error ? error.message : `${error}`);
const controllers = new Map<number, AbortController>();

const ready = init().then(
  () => report({ type: "ready", backend: backend() }),
  (error) => report({ type: "broken", reason: describe(error) }),
);

/** Files take turns, so that each one's speed is true. */
let fileQueue = Promise.resolve();

addEventListener("message", ({ data: request }: MessageEvent<Request>) => {
  if (request.type === "cancel") {
    controllers.get(request.job)?.abort();
    return;
  }
  const controller = new AbortController();
  controllers.set(request.job, controller);
  const run = () => hash(request.job, request.blob, request.task, controller.signal);
  if (request.blob instanceof File) fileQueue = fileQueue.then(run);
  else run();
});

async function hash(job: number, blob: Blob, task: Task, signal: AbortSignal): Promise<void> {
  try {
    await ready;
    const hashWith = await loadHasher(task);
    signal.throwIfAborted();
    const start = performance.now();
    const elapsed = (): number => (performance.now() - start) / 1000;
    let [bytes, reported] = [0, 0];
    const onProgress = (count: number): void => {
      bytes = count;
      if (elapsed() - reported < REPORT_SECONDS) return;
      reported = elapsed();
      report({ type: "progress", job, bytes, seconds: reported });
    };
    const length = ALGORITHMS[task.algorithm].isFixed ? undefined : task.length;
    const options = Object.entries({ ...task, length }).filter(([, value]) => value !== undefined);
    const digest = await hashWith(blob, { ...Object.fromEntries(options), onProgress, signal });
    if (bytes !== blob.size) throw new Error("its length is not the size that it states");
    report({ type: "done", job, bytes, seconds: elapsed(), hex: toHex(digest) });
  } catch (error) {
    if (!signal.aborted) report({ type: "failed", job, reason: describe(error) });
  } finally {
    controllers.delete(job);
  }
}

/** SHA-3 and its kin have a module of their own, which is compiled only if it is needed. */
async function loadHasher({ algorithm }: Task) {
  if (!/^(sha|keccak)/.test(algorithm)) return hashStream;
  await sha3.init();
  return sha3.hashStream;
}
