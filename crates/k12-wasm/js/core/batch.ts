// Hashing many messages, with as many as fit the window in each call of the module.

import type { Algorithm } from "./algorithm.js";
import { type Settings, toSettings } from "./arguments.js";
import { type Input, measure, toBytes, toInput, typeName } from "./bytes.js";
import { hashInput } from "./one-shot.js";
import type { Data, KtOptions, TurboShakeOptions } from "./types.js";
import { WINDOW_LENGTH, type Window } from "./window.js";

/** The window starts with this much room for outputs. The input follows. */
const OUTPUTS_LENGTH = 16 * 1024;

/** The most messages in one call. The window keeps a view for each one's output. */
const MOST_MESSAGES = 256;

/** In the window, each message follows its length, in two bytes with the lower first. */
const HEADER_LENGTH = 2;

export function hashBatch(
  algorithm: Algorithm,
  messages: readonly Data[],
  options: (KtOptions & TurboShakeOptions) | undefined,
): Uint8Array<ArrayBuffer>[] {
  const { window } = algorithm.engine;
  const settings = toSettings(options, ["algorithm", ...algorithm.options], algorithm.length);
  if (!Array.isArray(messages)) {
    throw new TypeError(`messages must be an array, not ${typeName(messages)}`);
  }
  // A copy, since an array can be a proxy whose code would use the window too.
  const inputs = [...messages];
  const digests: Uint8Array<ArrayBuffer>[] = new Array(inputs.length);
  for (let next = 0; next < inputs.length; ) {
    next = hashSome(algorithm, window, inputs, next, settings, digests);
  }
  return digests;
}

/** Hashes the inputs from `first` that fit the window, or else one. Returns the next one's index. */
function hashSome(
  algorithm: Algorithm,
  window: Window,
  inputs: unknown[],
  first: number,
  settings: Settings,
  digests: Uint8Array<ArrayBuffer>[],
): number {
  const { bytes } = window;
  const { length, customization, domain } = settings;
  const most = Math.min(inputs.length - first, MOST_MESSAGES, Math.floor(OUTPUTS_LENGTH / length));

  let end = OUTPUTS_LENGTH + customization.length;
  let count = 0;
  for (; count < most; count++) {
    let input = inputs[first + count] as Input;
    let size = measure(input);
    if (size === 0) {
      input = toBytes(input, `messages[${first + count}]`);
      size = input.length;
    }
    const start = end + HEADER_LENGTH;
    if (start + size > WINDOW_LENGTH) break;
    size = window.write(input, start, size);
    bytes[end] = size;
    bytes[end + 1] = size >> 8;
    end = start + size;
  }
  if (count < 2) {
    digests[first] = hashInput(algorithm, toInput(inputs[first], `messages[${first}]`), settings);
    return first + 1;
  }

  window.write(customization, OUTPUTS_LENGTH);
  window.raw.hashMany(algorithm.id, domain, OUTPUTS_LENGTH, end, customization.length, length);
  for (let index = 0; index < count; index++) digests[first + index] = window.read(length, index);
  return first + count;
}
