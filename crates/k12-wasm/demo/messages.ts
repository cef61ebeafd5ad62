// What the page and its worker say to each other.

import type { Task } from "./algorithms.js";

export type Request =
  { type: "hash"; job: number; blob: Blob; task: Task } | { type: "cancel"; job: number };

export type JobReport =
  | { type: "progress"; job: number; bytes: number; seconds: number }
  | { type: "done"; job: number; bytes: number; seconds: number; hex: string }
  | { type: "failed"; job: number; reason: string };

export type Report =
  JobReport | { type: "ready"; backend: string } | { type: "broken"; reason: string };
