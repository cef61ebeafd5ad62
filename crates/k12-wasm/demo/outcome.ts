// What there is to say about one file or line. Only `judge` can find a match.

import { ALGORITHMS, type Task } from "./algorithms.js";
import type { Digests } from "./digests.js";
import { formatBytes, formatName } from "./format.js";
import { isText } from "./inputs.js";
import { type Entry, STANDARD_INPUT } from "./list.js";
import type { Pair } from "./pairing.js";

/** A pair, with what to compute for it or else why its line is refused. */
export type Check = Pair & { task: Task | string };

export type Status =
  | "hashed"
  | "pending"
  | "match"
  | "differs"
  | "unreadable"
  | "refused"
  | "missing"
  | "link"
  | "list"
  | "unlisted"
  | "ambiguous";

export interface Outcome {
  check: Check;
  status: Status;
  hex?: string | undefined;
  /** From 0 to 1, until the digest is there. */
  progress?: number | undefined;
  bytesPerSecond?: number | undefined;
  note?: string | undefined;
}

/** A shorter run measures the timer and the start-up, not the hash. */
const LEAST_BYTES_FOR_SPEED = 1e6;

export function judge(check: Check, digests: Digests, hasList: boolean): Outcome {
  const { input, entry, task } = check;
  if (entry && entry.link !== null) return judgeLink(check, entry.link);
  if (input?.fault !== undefined) return { check, status: "unreadable", note: input.fault };
  if (typeof task === "string") return { check, status: "refused", note: task };
  if (input === undefined) return { check, status: "missing", note: whyMissing(entry) };

  const report = digests.get(input, task);
  if (report?.type === "failed") {
    return { check, status: "unreadable", note: `It could not be hashed: ${report.reason}` };
  }
  const { bytes = 0, seconds = 0 } = report ?? {};
  const hasSpeed = bytes >= LEAST_BYTES_FOR_SPEED && seconds > 0;
  const bytesPerSecond = hasSpeed ? bytes / seconds : undefined;
  if (report?.type !== "done") {
    return { check, status: "pending", progress: bytes / (input.blob.size || 1), bytesPerSecond };
  }

  const done = { check, hex: report.hex, bytesPerSecond };
  if (check.entry) return { ...done, status: check.entry.hex === report.hex ? "match" : "differs" };
  if (!hasList) return { ...done, status: "hashed" };
  if (check.status !== "ambiguous") return { ...done, status: check.status };
  const note =
    "This fits several folders of the list. Remove it, and add the folder that holds them.";
  return { ...done, status: "ambiguous", note };
}

/**
 * A browser leaves out the links in a folder, so a file that it finds there has taken a link's
 * place. A loose file may be the link itself, which the browser follows without saying so.
 */
function judgeLink(check: Check, target: string): Outcome {
  const link = `symbolic link to ${formatName(target)}`;
  if (check.input?.folder) {
    return { check, status: "differs", note: `This is a file, but the list has a ${link}.` };
  }
  return { check, status: "link", note: `The list has a ${link}. Check it with k12sum -c.` };
}

export function titleOf(check: Check): string {
  if (check.input === undefined) return formatName(check.missingPath);
  const { input } = check;
  if (!isText(input)) return formatName(input.path);
  return input.blob.size === 0 ? "Empty text" : "Typed text";
}

/** What was computed, on how much, how fast, and for which line. */
export function factsOf({ check, progress, bytesPerSecond }: Outcome): string {
  const { input, entry, task } = check;
  const facts: string[] = [];
  if (input !== undefined && input.fault === undefined) {
    if (typeof task !== "string") facts.push(describeTask(task));
    const { size } = input.blob;
    facts.push((progress ? `${formatBytes(progress * size)} of ` : "") + formatBytes(size));
    if (bytesPerSecond) facts.push(`${formatBytes(bytesPerSecond)}/s`);
  }
  if (entry?.name) {
    const isRenamed = (check.input ? check.input.path : check.missingPath) !== entry.name;
    facts.push(`line ${entry.number}${isRenamed ? `, as ${formatName(entry.name)}` : ""}`);
  }
  return facts.join(" · ");
}

function describeTask({ algorithm, length, customization, domain }: Task): string {
  const usual = ALGORITHMS[algorithm];
  const parts = [usual.tag];
  if (length !== usual.length) parts.push(`${length}-byte output`);
  if (customization !== undefined) parts.push("customized");
  if (domain !== undefined) parts.push(`domain ${domain.toString(16).padStart(2, "0")}`);
  return parts.join(", ");
}

function whyMissing({ name, isNameUtf8 }: Entry): string | undefined {
  if (name === STANDARD_INPUT)
    return "This line is for standard input. The typed text stands for that.";
  if (!isNameUtf8) return "The name is not UTF-8: the list may be in another encoding.";
  return undefined;
}
