// Hashes off the page's thread.

import { backend, hashStream, init } from "k12-wasm";
import type { Report, Request, Settings } from "./messages.js";

const REPORT_SECONDS = 0.1;

const report = (message: Report): void => postMessage(message);
const ready = init().then(() => report({ type: "ready", backend: backend() }));
const controllers = new Map<number, AbortController>();

/** Files take turns, so that each one's speed is true. */
let fileQueue = Promise.resolve();

addEventListener("message", ({ data: request }: MessageEvent<Request>) => {
  if (request.type === "cancel") {
    controllers.get(request.job)?.abort();
    return;
  }
  const controller = new AbortController();
  controllers.set(request.job, controller);
  const run = () => hash(request.job, request.blob, request.settings, controller.signal);
  if (request.blob instanceof File) fileQueue = fileQueue.then(run);
  else run();
});

async function hash(job: number, blob: Blob, settings: Settings, signal: AbortSignal) {
  try {
    await ready;
    const start = performance.now();
    const elapsed = (): number => (performance.now() - start) / 1000;
    let reported = 0;
    const onProgress = (bytes: number): void => {
      if (elapsed() - reported < REPORT_SECONDS) return;
      reported = elapsed();
      report({ type: "progress", job, bytes, seconds: reported });
    };
    const digest = await hashStream(blob, { ...settings, onProgress, signal });
    const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
    report({ type: "done", job, bytes: blob.size, seconds: elapsed(), hex });
  } catch (error) {
    report({ type: "failed", job, reason: error instanceof Error ? error.message : String(error) });
  } finally {
    controllers.delete(job);
  }
}
