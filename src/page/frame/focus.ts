// A move often removes the very button that made it, and the keyboard focus would be lost. The
// nearest remaining ancestor with `data-focus-fallback` gives selectors for a descendant to
// focus, the best first.

function ancestry(element: Element): HTMLElement[] {
  const parent = element.parentElement;
  return parent ? [parent, ...ancestry(parent)] : [];
}

function fallbackIn(ancestor: HTMLElement): HTMLElement | undefined {
  const selectors = (ancestor.isConnected && ancestor.dataset.focusFallback?.split(",")) || [];
  return selectors.flatMap((selector) => ancestor.querySelector<HTMLElement>(selector) ?? [])[0];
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
    if (!element.isConnected)
      ancestors.map(fallbackIn).find(Boolean)?.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}
