// On a small screen, what a tap brings up may lie below the fold.

export function reveal(element: Element | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
