// Hashes off the page's thread.

import { backend, hashStream, init } from "k12-wasm";
import type { Report, Request } from "./messages.js";
import type { Task } from "./settings.js";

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
    const options = Object.entries(task).filter(([, value]) => value !== undefined);
    const digest = await hashStream(blob, { ...Object.fromEntries(options), onProgress, signal });
    if (bytes !== blob.size) throw new Error("its length is not the size that it states");
    const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
    report({ type: "done", job, bytes, seconds: elapsed(), hex });
  } catch (error) {
    if (!signal.aborted) report({ type: "failed", job, reason: describe(error) });
  } finally {
    controllers.delete(job);
  }
}
