// What to compute: from the controls, and from a line of the list.

import { find } from "./dom.js";
import type { Entry } from "./list/read.js";

export const ALGORITHMS = {
  kt128: { tag: "KT128", length: 32 },
  kt256: { tag: "KT256", length: 64 },
  m14: { tag: "M14", length: 64 },
  turboshake128: { tag: "TurboSHAKE128", length: 32 },
  turboshake256: { tag: "TurboSHAKE256", length: 64 },
};

export type Algorithm = keyof typeof ALGORITHMS;

/** What the controls say. A field that is empty or hidden is `undefined`. */
export interface Settings {
  algorithm: Algorithm;
  length?: number | undefined;
  customization?: string | undefined;
  domain?: number | undefined;
}

/** All that a digest depends on, but for the input. */
export interface Task extends Settings {
  length: number;
}

/** A digest's prefix is a digest too, so a line that lost its tail would match almost any file. */
const MIN_LENGTH = 16;

const algorithmField = find("#algorithm", HTMLSelectElement);
const lengthField = find("#length", HTMLInputElement);
const customizationField = find("#customization", HTMLInputElement);
const domainField = find("#domain", HTMLInputElement);

const isTurboShake = (algorithm: string): boolean => algorithm.startsWith("turboshake");

/** Shows the fields that the chosen algorithm has. */
export function arrangeFields(): void {
  const algorithm = algorithmField.value as Algorithm;
  find("#customization-field", HTMLElement).hidden = isTurboShake(algorithm);
  find("#domain-field", HTMLElement).hidden = !isTurboShake(algorithm);
  lengthField.placeholder = String(ALGORITHMS[algorithm].length);
}

/** The settings, or else what is wrong with them. */
export function readSettings(): Settings | string {
  const { validity, min, max, value, valueAsNumber } = lengthField;
  if (!validity.valid) return `Output bytes must be a whole number from ${min} to ${max}.`;
  const algorithm = algorithmField.value as Algorithm;
  const length = value === "" ? undefined : valueAsNumber;
  if (!isTurboShake(algorithm)) {
    return { algorithm, length, customization: customizationField.value || undefined };
  }
  const digits = domainField.value.trim();
  if (digits === "") return { algorithm, length };
  const domain = Number(`0x${digits.replace(/^0x/i, "")}`);
  if (!(domain >= 0x01 && domain <= 0x7f)) return "The domain byte must be from 01 to 7F.";
  return { algorithm, length, domain };
}

/** The task for an input that is compared with nothing. */
export function plainTask(settings: Settings): Task {
  return { ...settings, length: settings.length ?? ALGORITHMS[settings.algorithm].length };
}

/** The task that checks a line, or else why the line is refused. */
export function taskFor({ tag, hex }: Entry, settings: Settings): Task | string {
  const algorithm = tag === undefined ? settings.algorithm : algorithmOf(tag);
  if (algorithm === undefined) {
    return /^hopmac(128|256)$/i.test(tag ?? "")
      ? `${tag} needs a key, and this page takes none. Use k12sum --key-file.`
      : `This page cannot compute ${tag}.`;
  }
  if (isTurboShake(algorithm) && settings.customization !== undefined) {
    return `${tag} has no customization string. Clear that field.`;
  }
  if (!isTurboShake(algorithm) && settings.domain !== undefined) {
    return `${tag} has no domain byte. Clear that field.`;
  }
  const length = hex.length / 2;
  if (settings.length !== undefined && settings.length !== length) {
    return `The digest has ${length} bytes, but Output bytes is ${settings.length}.`;
  }
  if (settings.length === undefined && length < MIN_LENGTH) {
    return `The digest is too short to trust. To accept it, set Output bytes to ${length}.`;
  }
  return { ...settings, algorithm, length };
}

function algorithmOf(tag: string): Algorithm | undefined {
  const name = tag.toLowerCase();
  return Object.hasOwn(ALGORITHMS, name) ? (name as Algorithm) : undefined;
}
