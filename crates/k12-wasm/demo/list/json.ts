// A line that `k12sum --json` wrote.

import type { Checksum } from "./line.js";

const NOT_A_RECORD = "Expected a JSON object with a name, an algorithm and a digest in hex.";

/**
 * The checksum, or else what is wrong with the line. The record of a file that could not be hashed
 * gives `undefined`, as a plain list leaves that file out.
 */
export function parseRecord(line: string): Checksum | string | undefined {
  let record: Record<string, unknown>;
  try {
    record = JSON.parse(line);
  } catch {
    return NOT_A_RECORD;
  }
  const { name, algorithm: tag, digest, error } = record;
  if (error !== undefined && digest === undefined) return undefined;
  const isSound =
    typeof name === "string" &&
    typeof tag === "string" &&
    typeof digest === "string" &&
    name !== "" &&
    /^[\w/-]+$/.test(tag) &&
    /^[0-9a-f]+$/i.test(digest) &&
    digest.length % 2 === 0;
  return isSound ? { tag, hex: digest.toLowerCase(), name } : NOT_A_RECORD;
}
