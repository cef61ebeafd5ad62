// Which of the old inputs a new one takes the place of.

import { findFault, type Input, topName } from "./inputs.js";
import type { Outcome } from "./outcome.js";

/** Shorter digests of different files could be equal by chance. */
const LEAST_HEX_DIGITS = 32;

/**
 * An old folder is replaced by whatever has its name, since a browser cannot tell two folders of one
 * name apart. An old file is replaced only if it has changed on disk. If it has not, the new file of
 * that name may be a copy from elsewhere, so both stay.
 */
export async function findReplaced(old: Input[], added: Input[]): Promise<Set<Input>> {
  const names = new Set(added.map(topName));
  const replaced = new Set<Input>();
  for (const input of old.filter((input) => names.has(topName(input)))) {
    if (input.folder || input.fault || (await findFault(input))) replaced.add(input);
  }
  return replaced;
}

/** The files that were added again unchanged. That shows only once both have been hashed. */
export function findRepeated(outcomes: Outcome[]): Set<Input> {
  const files = outcomes.flatMap(({ check: { input }, hex = "" }) =>
    input?.blob instanceof File && !input.folder && hex.length >= LEAST_HEX_DIGITS
      ? [{ input, key: `${hex} ${input.blob.lastModified} ${input.path}` }]
      : [],
  );
  const latest = new Map(files.map(({ key, input }) => [key, input]));
  return new Set(
    files.filter(({ key, input }) => latest.get(key) !== input).map(({ input }) => input),
  );
}
