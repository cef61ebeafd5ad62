// The worker's jobs. A result is kept under its input and its task, and can be had only by naming
// both, so it cannot outlive a change of either.

import type { Task } from "./algorithms.js";
import { findFault, type Input, isText } from "./inputs.js";
import type { JobReport, Report, Request } from "./messages.js";

/** A shorter digest is a prefix of a longer one, so the usual lengths can share one job. */
const LEAST_LENGTH = 64;

/**
 * How many files the worker is given at a time. Passing one makes the page wait for the browser,
 * and thousands at once would freeze it.
 */
const MAX_FILES_SENT = 8;

/** How far the hashing of all files has come. */
export interface Progress {
  files: { done: number; total: number };
  bytes: { done: number; total: number };
}

interface Job {
  id: number;
  input: Input;
  task: Task;
  report?: JobReport;
}

export class Digests {
  /** The SIMD back end, once the worker is ready. */
  backend: string | undefined;
  /** Why nothing can be hashed. */
  failure: string | undefined;

  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly #onChange: () => void;
  #byInput = new Map<Input, Map<string, Job>>();
  #byId = new Map<number, Job>();
  /** The jobs that the worker has not been given yet, with the next one last. */
  #waiting: Job[] = [];
  /** The jobs that the worker has, and has not finished. */
  readonly #sent = new Set<Job>();
  #lastId = 0;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.#worker.addEventListener("message", ({ data }) => this.#receive(data));
    this.#worker.addEventListener("error", () =>
      this.#receive({ type: "broken", reason: "its worker failed" }),
    );
  }

  /** Starts those of these jobs that are new, and drops all others. */
  keepOnly(wanted: [Input, Task][]): void {
    const old = this.#byInput;
    [this.#byInput, this.#byId] = [new Map(), new Map()];
    for (const [input, task] of wanted) {
      const key = keyOf(task);
      const jobs = this.#byInput.get(input) ?? new Map<string, Job>();
      const job = jobs.get(key) ?? old.get(input)?.get(key) ?? { id: ++this.#lastId, input, task };
      this.#byInput.set(input, jobs.set(key, job));
      this.#byId.set(job.id, job);
    }
    for (const job of this.#sent) {
      if (this.#byId.has(job.id)) continue;
      this.#sent.delete(job);
      this.#send({ type: "cancel", job: job.id });
    }
    const fresh = [...this.#byId.values()].filter((job) => !job.report && !this.#sent.has(job));
    // Typed text does not wait behind files.
    for (const job of fresh) if (isText(job.input)) this.#start(job);
    this.#waiting = fresh.filter(({ input }) => !isText(input)).reverse();
    this.#startWaiting();
  }

  get progress(): Progress {
    const progress = { files: { done: 0, total: 0 }, bytes: { done: 0, total: 0 } };
    if (this.failure !== undefined) return progress;
    for (const { input, report } of this.#byId.values()) {
      if (isText(input)) continue;
      const { size } = input.blob;
      progress.files.total++;
      progress.bytes.total += size;
      if (report && report.type !== "progress") progress.files.done++;
      if (report) progress.bytes.done += report.type === "failed" ? size : report.bytes;
    }
    return progress;
  }

  /** The latest news of a job, if it has begun. */
  get(input: Input, task: Task): JobReport | undefined {
    const report = this.#byInput.get(input)?.get(keyOf(task))?.report;
    if (report?.type !== "done") return report;
    return { ...report, hex: report.hex.slice(0, 2 * task.length) };
  }

  #startWaiting(): void {
    while (this.#sent.size < MAX_FILES_SENT) {
      const job = this.#waiting.pop();
      if (job === undefined) return;
      this.#start(job);
    }
  }

  #start(job: Job): void {
    this.#sent.add(job);
    this.#send({ type: "hash", job: job.id, blob: job.input.blob, task: lengthened(job.task) });
  }

  #send(request: Request): void {
    this.#worker.postMessage(request);
  }

  async #receive(report: Report): Promise<void> {
    if (report.type === "ready") {
      this.backend = report.backend;
    } else if (report.type === "broken") {
      this.failure = `The page cannot hash: ${report.reason}. Try loading it again.`;
    } else {
      const job = this.#byId.get(report.job);
      if (job === undefined) return;
      if (report.type !== "progress") {
        // This finds a write during the last read, and the cause behind a browser's vague error.
        const fault = await findFault(job.input);
        if (fault !== undefined) job.input.fault = fault;
        this.#sent.delete(job);
        this.#startWaiting();
      }
      job.report = report;
    }
    this.#onChange();
  }
}

function lengthened(task: Task): Task {
  return { ...task, length: Math.max(task.length, LEAST_LENGTH) };
}

function keyOf(task: Task): string {
  const { algorithm, length, customization, domain } = lengthened(task);
  return `${algorithm} ${length} ${domain} ${JSON.stringify(customization)}`;
}
