// A list that draws a page of its items at a time, and keeps the focus nearby when they change.

import { find, setChildren, setText } from "./dom.js";
import { formatCount } from "./format.js";

export interface ItemView<Item> {
  readonly element: HTMLElement;
  show(item: Item): void;
}

interface Parts<Item> {
  list: HTMLElement;
  /** The button that shows the next page. */
  more: HTMLElement;
  pageLength: number;
  /** What that button calls an item. */
  noun: string;
  /** An item keeps its element for as long as it keeps its key. */
  keyOf(item: Item): string;
  makeView(): ItemView<Item>;
}

export class PagedList<Item> {
  readonly #parts: Parts<Item>;
  #views = new Map<string, ItemView<Item>>();
  #items: Item[] = [];
  #pages = 1;

  constructor(parts: Parts<Item>) {
    this.#parts = parts;
    parts.more.addEventListener("click", () => {
      const shown = this.#views.size;
      this.#pages++;
      this.show(this.#items);
      parts.list.querySelectorAll("li")[shown]?.focus();
    });
  }

  show(items: Item[]): void {
    const { list, more, pageLength, noun, keyOf, makeView } = this.#parts;
    const focused = document.activeElement;
    const focusedIndex = Array.from(list.children).findIndex((child) => child.contains(focused));
    this.#items = items;
    if (items.length <= pageLength) this.#pages = 1;
    const views = new Map<string, ItemView<Item>>();
    for (const item of items.slice(0, this.#pages * pageLength)) {
      let key = keyOf(item);
      while (views.has(key)) key += "\0";
      const view = this.#views.get(key) ?? makeView();
      view.show(item);
      views.set(key, view);
    }
    this.#views = views;
    const elements = Array.from(views.values(), ({ element }) => element);
    setChildren(list, elements);
    if (focused instanceof HTMLElement && focusedIndex >= 0) {
      // What had the focus may have been moved, hidden or removed. The first of these that is left gets it.
      const item = focused.isConnected ? focused.closest("li") : elements[focusedIndex];
      const heirs = [focused, item, elements.at(-1), find("#choose-files", HTMLElement)];
      heirs.find((heir) => heir?.isConnected && !heir.hidden)?.focus({ preventScroll: true });
    }

    const rest = items.length - views.size;
    more.hidden = rest === 0;
    setText(more, `Show more (${formatCount(rest, `${noun} is`, `${noun}s are`)} left)`);
  }

  /** The element of the first item that is drawn and passes the test. */
  findElement(isWanted: (item: Item) => boolean): HTMLElement | undefined {
    return [...this.#views.values()][this.#items.findIndex(isWanted)]?.element;
  }
}
