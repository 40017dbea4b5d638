// A press often puts another control under the finger or the focus: "drop" where "take" was, or
// "Play again" after a winning move. The second half of a double press must not work that one.

/** The usual limit for a double click. */
const DOUBLE_PRESS_MS = 500;
/** How far apart two taps at one spot may land. */
const SAME_SPOT_PX = 24;

interface Press {
  readonly event: MouseEvent;
  readonly control: Element;
  /** Preact may reuse an element for another control, so the name is compared too. */
  readonly name: string | null;
}

/** A click that a key made has a count of 0, and no position. */
const isByKey = (event: MouseEvent) => event.detail === 0;

function isAtSameSpot(first: MouseEvent, second: MouseEvent): boolean {
  if (isByKey(first) || isByKey(second)) return isByKey(first) && isByKey(second);
  return Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < SAME_SPOT_PX;
}

/** A control that stays as it was, such as Undo, can still be pressed as fast as one likes. */
export function guardAgainstDoublePresses(root: HTMLElement): void {
  let last: Press | undefined;
  let isKeyHeld = false;

  const isAccidental = ({ event, control, name }: Press) => {
    if (!last || (control === last.control && name === last.name)) return false;
    const isSoon = event.timeStamp - last.event.timeStamp < DOUBLE_PRESS_MS;
    return (isSoon || (isKeyHeld && isByKey(event))) && isAtSameSpot(last.event, event);
  };
  const onClick = (event: MouseEvent) => {
    const control = (event.target as Element).closest("button, [role=button], a, summary, label");
    if (!control || !event.isTrusted) return;
    const name = control.getAttribute("aria-label") ?? control.textContent;
    if (isAccidental({ event, control, name })) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { event, control, name };
    }
  };
  const onKeyDown = ({ key, repeat }: KeyboardEvent) => {
    isKeyHeld = repeat;
    // Whoever types or moves the focus between two presses means them both.
    if (key !== "Enter" && key !== " ") last = undefined;
  };
  root.addEventListener("click", onClick, { capture: true });
  root.addEventListener("keydown", onKeyDown, { capture: true });
}
