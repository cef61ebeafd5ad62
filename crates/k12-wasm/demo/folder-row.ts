// One folder's summary, with the button that removes the folder.

import { find, onSingleClick, setText } from "./dom.js";
import type { FolderSummary } from "./folder-summaries.js";
import { formatFolder } from "./format.js";
import type { Folder } from "./inputs.js";

export class FolderRow {
  readonly element: HTMLElement;
  #folder: Folder | undefined;

  constructor(onRemove: (folder: Folder) => void) {
    const template = find("#folder-row", HTMLTemplateElement).content;
    this.element = find("li", HTMLElement, document.importNode(template, true));
    onSingleClick(this.#part("button"), () => {
      if (this.#folder) onRemove(this.#folder);
    });
  }

  show({ folder, tone, headline, counts }: FolderSummary): void {
    this.#folder = folder;
    this.element.dataset.tone = tone;
    setText(this.#part("bdi"), formatFolder(folder));
    setText(this.#part("strong"), headline);
    setText(this.#part("p"), counts);
    this.#part("button").ariaLabel = `Remove ${formatFolder(folder)}`;
  }

  #part(tag: string): HTMLElement {
    return find(tag, HTMLElement, this.element);
  }
}
