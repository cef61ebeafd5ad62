// What the page and its worker say to each other.

import type { HashStreamOptions } from "k12-wasm";

export type Settings = Omit<HashStreamOptions, "onProgress" | "signal">;

export type Request =
  { type: "hash"; job: number; blob: Blob; settings: Settings } | { type: "cancel"; job: number };

export type JobReport =
  | { type: "progress"; job: number; bytes: number; seconds: number }
  | { type: "done"; job: number; bytes: number; seconds: number; hex: string }
  | { type: "failed"; job: number; reason: string };

export type Report = JobReport | { type: "ready"; backend: string };
