/** The element that `selector` matches, which must be of the given type. */
export function find<Found extends Element>(
  selector: string,
  type: new () => Found,
  within: ParentNode = document,
): Found {
  const element = within.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/** Leaves equal text alone, so that a selection in it stays and a screen reader does not repeat it. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Likewise moves as few children as it can, since one that is moved loses the focus. */
export function setChildren(parent: Element, children: Element[]): void {
  const kept = new Set(children);
  for (const child of Array.from(parent.children)) if (!kept.has(child)) child.remove();
  children.forEach((child, index) => {
    const present = parent.children[index] ?? null;
    if (present !== child) parent.insertBefore(child, present);
  });
}

/** For a button that removes something: the second half of a double click lands on what moves up. */
export function onSingleClick(button: HTMLElement, act: () => void): void {
  button.addEventListener("click", ({ detail: clicks }) => {
    if (clicks <= 1) act();
  });
}
