// Hashing one whole message, for any algorithm.

import type { Algorithm } from "./algorithm.js";
import { type Settings, toSettings } from "./arguments.js";
import { type Input, mostBytes, toInput } from "./bytes.js";
import * as raw from "./raw.js";
import { consume, STREAM_OPTIONS } from "./stream.js";
import type { Data, KtOptions, Source, StreamOptions, TurboShakeOptions } from "./types.js";
import { WINDOW_LENGTH } from "./window.js";

export function hash(
  algorithm: Algorithm,
  data: Data,
  options: KtOptions | TurboShakeOptions | undefined,
): Uint8Array<ArrayBuffer> {
  const settings = toSettings(options, algorithm.options, algorithm.length);
  return hashInput(algorithm, toInput(data, "data"), settings);
}

export function hashInput(
  algorithm: Algorithm,
  input: Input,
  settings: Settings,
): Uint8Array<ArrayBuffer> {
  const { window } = algorithm.engine;
  const { length, customization, domain } = settings;
  const most = mostBytes(input);
  if (most + customization.length > WINDOW_LENGTH || length > WINDOW_LENGTH) {
    return hashInPieces(algorithm, input, settings);
  }
  const inputLength = window.write(input, 0, most);
  if (customization.length > 0) window.write(customization, inputLength);
  window.raw.hash(algorithm.id, domain, inputLength, customization.length, length);
  return window.read(length);
}

/** Hashes `input` a window at a time. */
function hashInPieces(
  algorithm: Algorithm,
  input: Input,
  settings: Settings,
): Uint8Array<ArrayBuffer> {
  const hasher = raw.create(algorithm, settings.domain);
  try {
    algorithm.engine.window.feed(hasher, input);
    return raw.digest(algorithm, hasher, settings);
  } finally {
    hasher.free();
  }
}

export async function hashSource(
  algorithm: Algorithm,
  source: Source,
  options: (KtOptions & TurboShakeOptions & StreamOptions) | undefined,
): Promise<Uint8Array<ArrayBuffer>> {
  const { window } = algorithm.engine;
  const allowed = ["algorithm", ...algorithm.options, ...STREAM_OPTIONS];
  const settings = toSettings(options, allowed, algorithm.length);
  // The caller may reuse the buffer before the stream ends.
  settings.customization = settings.customization.slice();

  const hasher = raw.create(algorithm, settings.domain);
  try {
    await consume(source, (bytes) => window.feed(hasher, bytes), options);
    return raw.digest(algorithm, hasher, settings);
  } finally {
    hasher.free();
  }
}
