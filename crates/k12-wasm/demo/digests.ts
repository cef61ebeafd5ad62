// The worker's jobs. A result is kept under its input and its task, and can be had only by naming
// both, so it cannot outlive a change of either.

import { findFault, type Input } from "./inputs.js";
import type { JobReport, Report, Request } from "./messages.js";
import type { Task } from "./settings.js";

/** A shorter digest is a prefix of a longer one, so the usual lengths can share one job. */
const LEAST_LENGTH = 64;

interface Job {
  id: number;
  input: Input;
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
    const [oldByInput, oldById] = [this.#byInput, this.#byId];
    [this.#byInput, this.#byId] = [new Map(), new Map()];
    for (const [input, task] of wanted) {
      const key = keyOf(task);
      const jobs = this.#byInput.get(input) ?? new Map<string, Job>();
      const job = jobs.get(key) ?? oldByInput.get(input)?.get(key) ?? this.#start(input, task);
      this.#byInput.set(input, jobs.set(key, job));
      this.#byId.set(job.id, job);
    }
    for (const [id, { report }] of oldById) {
      if (!this.#byId.has(id) && report?.type !== "done") this.#send({ type: "cancel", job: id });
    }
  }

  /** The latest news of a job, if it has begun. */
  get(input: Input, task: Task): JobReport | undefined {
    const report = this.#byInput.get(input)?.get(keyOf(task))?.report;
    if (report?.type !== "done") return report;
    return { ...report, hex: report.hex.slice(0, 2 * task.length) };
  }

  #start(input: Input, task: Task): Job {
    const id = ++this.#lastId;
    this.#send({ type: "hash", job: id, blob: input.blob, task: lengthened(task) });
    return { id, input };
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
      // This finds a write during the last read, and the cause behind a browser's vague error.
      const fault = report.type === "progress" ? undefined : await findFault(job.input);
      if (fault !== undefined) job.input.fault = fault;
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
