// What to compute: from the controls, and from a line of the list.

import { ALGORITHMS, type Algorithm, type Settings, type Task } from "./algorithms.js";
import { find } from "./dom.js";
import type { Entry } from "./list.js";

/** A digest's prefix is a digest too, so a line that lost its tail would match almost any file. */
const MIN_LENGTH = 16;

const algorithmField = find("#algorithm", HTMLSelectElement);
const lengthField = find("#length", HTMLInputElement);
const customizationField = find("#customization", HTMLInputElement);
const domainField = find("#domain", HTMLInputElement);

/** Shows the fields that the chosen algorithm has. */
export function arrangeFields(): void {
  const { length, isFixed = false, takes } = ALGORITHMS[algorithmField.value as Algorithm];
  find("#length-field", HTMLElement).hidden = isFixed;
  find("#customization-field", HTMLElement).hidden = takes !== "customization";
  find("#domain-field", HTMLElement).hidden = takes !== "domain";
  lengthField.placeholder = String(length);
}

/** The settings, or else what is wrong with them. */
export function readSettings(): Settings | string {
  const algorithm = algorithmField.value as Algorithm;
  const { isFixed, takes } = ALGORITHMS[algorithm];
  if (isFixed) return { algorithm };
  const { validity, min, max, value, valueAsNumber } = lengthField;
  if (!validity.valid) return `Output bytes must be a whole number from ${min} to ${max}.`;
  const length = value === "" ? undefined : valueAsNumber;
  if (takes === "customization") {
    return { algorithm, length, customization: customizationField.value || undefined };
  }
  const digits = takes === "domain" ? domainField.value.trim() : "";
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
export function taskFor({ tag, hex, link }: Entry, settings: Settings): Task | string {
  if (link !== null) return "A browser cannot see a symbolic link.";
  const algorithm = tag === null ? settings.algorithm : algorithmOf(tag);
  if (algorithm === undefined) {
    return /^hopmac(128|256)$/i.test(tag ?? "")
      ? `${tag} needs a key, and this page takes none. Use k12sum --key-file.`
      : `This page cannot compute ${tag}.`;
  }
  const usual = ALGORITHMS[algorithm];
  if (usual.takes !== "customization" && settings.customization !== undefined) {
    return `${tag} has no customization string. Clear that field.`;
  }
  if (usual.takes !== "domain" && settings.domain !== undefined) {
    return `${tag} has no domain byte. Clear that field.`;
  }
  const length = hex.length / 2;
  if (usual.isFixed && usual.length !== length) {
    return `The digest has ${length} bytes, but ${usual.tag} gives ${usual.length}.`;
  }
  if (settings.length !== undefined && settings.length !== length) {
    return `The digest has ${length} bytes, but Output bytes is ${settings.length}.`;
  }
  if (settings.length === undefined && length < MIN_LENGTH) {
    return `The digest is too short to trust. To accept it, set Output bytes to ${length}.`;
  }
  return { ...settings, algorithm, length };
}

function algorithmOf(tag: string): Algorithm | undefined {
  const algorithms = Object.keys(ALGORITHMS) as Algorithm[];
  return algorithms.find((name) => ALGORITHMS[name].tag.toLowerCase() === tag.toLowerCase());
}
