import { ALGORITHMS } from "./algorithms.js";
import { checkIsOptions, EMPTY, toSettings, typeName } from "./arguments.js";
import { sharedWindow } from "./init.js";
import * as raw from "./raw.js";
import { consume, STREAM_OPTIONS } from "./stream.js";
import type { KtOptions, Source, StreamOptions, TurboShakeOptions } from "./types.js";

/** Options for {@link hashStream}: those for reading, and those of the algorithm's function. */
export interface HashStreamOptions extends StreamOptions, KtOptions, TurboShakeOptions {
  /** The default is `"kt128"`. */
  algorithm?: "kt128" | "kt256" | "m14" | "turboshake128" | "turboshake256" | undefined;
}

/**
 * The digest of all that `source` gives, in flat memory. For HopMAC, or to go on from a saved
 * state, use a hasher's `updateStream`.
 */
export async function hashStream(
  source: Source,
  options?: HashStreamOptions,
): Promise<Uint8Array<ArrayBuffer>> {
  const window = sharedWindow();
  checkIsOptions(options);
  const { algorithm: name = "kt128" } = options ?? {};
  if (typeof name !== "string" || !Object.keys(ALGORITHMS).includes(name)) {
    const found = typeof name === "string" ? `"${name}"` : typeName(name);
    const choice = Object.keys(ALGORITHMS).join(", ");
    throw new TypeError(`algorithm must be one of ${choice}, not ${found}`);
  }
  const algorithm = ALGORITHMS[name];
  const allowed = ["algorithm", ...algorithm.options, ...STREAM_OPTIONS];
  const settings = toSettings(options, allowed, algorithm.length);
  // The caller may reuse the buffer before the stream ends.
  settings.customization = new Uint8Array(settings.customization);

  const hasher = raw.create(algorithm, settings.domain, EMPTY);
  try {
    await consume(source, (bytes) => window.feed(hasher, bytes), options);
    return raw.digest(hasher, settings);
  } finally {
    hasher.free();
  }
}
