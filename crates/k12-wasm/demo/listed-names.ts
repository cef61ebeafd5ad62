// The names in a list, indexed by the ways in which they can be cut between folders.

import { groupBy } from "./group.js";
import type { Entry } from "./list.js";

type Cut = [start: string, ending: string];

/** The name as it stands, and then with Windows's backslashes read as parting folders. */
export function spellings(name: string): [string, ...string[]] {
  const tidy = (path: string): string => path.replace(/(?<=^|\/)\.\/+/g, "").replace(/\/+/g, "/");
  return name.includes("\\") ? [tidy(name), tidy(name.replaceAll("\\", "/"))] : [tidy(name)];
}

/** Each way to cut a name between folders. For `a/b`, they are `["", "a/b"]` and `["a/", "b"]`. */
export function cuts(name: string): Cut[] {
  const offsets = [0, ...Array.from(name.matchAll(/\//g), ({ index }) => index + 1)];
  return offsets.map((offset) => [name.slice(0, offset), name.slice(offset)]);
}

export class ListedNames {
  /** The deepest folder that holds the whole list. For `a/b/f` and `a/g`, it is `a/`. */
  readonly root: string;
  readonly #cutsByEnding: Map<string, Cut[]>;
  readonly #foldersByName: Map<string | undefined, string[]>;
  readonly #links: Set<string>;

  constructor(entries: Entry[]) {
    const allCuts = entries.flatMap(({ name }) => spellings(name)).flatMap(cuts);
    const folders = [...new Set(allCuts.map(([start]) => start))];
    const links = entries.filter(({ link }) => link !== null);
    this.root = commonFolder(entries.map(({ name }) => spellings(name).at(-1) ?? name));
    this.#cutsByEnding = groupBy(allCuts, ([, ending]) => ending.normalize());
    this.#foldersByName = groupBy(folders, (path) => path.split("/").at(-2)?.normalize());
    this.#links = new Set(links.flatMap(({ name }) => spellings(name.normalize())));
  }

  /** For the list `a/f`, `b/f` and the ending `f`, they are `a/` and `b/`. */
  startsBefore(ending: string): string[] {
    return [...new Set(this.#cutsByEnding.get(ending.normalize())?.map(([start]) => start))];
  }

  /** For the list `a/b/f` and the name `b`, it is `a/b/`. */
  foldersNamed(name: string): string[] {
    return this.#foldersByName.get(name.normalize()) ?? [];
  }

  has(name: string): boolean {
    return this.startsBefore(name).includes("");
  }

  isLink(name: string): boolean {
    return this.#links.has(name.normalize());
  }
}

function commonFolder(names: string[]): string {
  const starts = cuts(names[0] ?? "").map(([start]) => start);
  return starts.filter((start) => names.every((name) => name.startsWith(start))).at(-1) ?? "";
}
