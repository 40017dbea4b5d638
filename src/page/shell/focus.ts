// A move often removes the very button that made it. Focus then passes to an heir: the nearest
// surviving ancestor with a `data-heir` gives the selector of one, among its descendants.

function ancestry(element: Element): HTMLElement[] {
  const parent = element.parentElement;
  return parent ? [parent, ...ancestry(parent)] : [];
}

function heirIn(ancestor: HTMLElement): HTMLElement | null {
  const selector = ancestor.isConnected && ancestor.dataset.heir;
  return selector ? ancestor.querySelector(selector) : null;
}

export function keepFocusWithin(root: HTMLElement): void {
  let last: { element: Element; ancestors: HTMLElement[] } | undefined;
  root.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element) last = { element: target, ancestors: ancestry(target) };
  });
  new MutationObserver(() => {
    if (!last || document.activeElement !== document.body) return;
    const { element, ancestors } = last;
    last = undefined;
    // If it is still there, the reader left it on purpose.
    if (!element.isConnected) ancestors.map(heirIn).find(Boolean)?.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}
