// Names and numbers, as the page shows them.

import type { Folder } from "./inputs.js";

/** What draws nothing or reorders its neighbours, and blanks that would be overlooked. */
const HIDDEN = /[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]|[^\S ]|^ | $/gu;

/** Spells out the characters that could make one name pass for another. */
export function formatName(name: string): string {
  return name.replace(HIDDEN, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}

export function formatFolder({ name }: Folder): string {
  return formatName(name) || "the chosen folder";
}

export function formatBytes(bytes: number): string {
  const rounded = Number(bytes.toPrecision(3));
  const power = Math.min(4, Math.floor(Math.log10(Math.max(rounded, 1)) / 3));
  return `${rounded / 1000 ** power}\u00a0${["B", "kB", "MB", "GB", "TB"][power]}`;
}

export function formatCount(count: number, one: string, many: string): string {
  return `${count.toLocaleString("en")}\u00a0${count === 1 ? one : many}`;
}
