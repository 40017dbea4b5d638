// A press often puts another control under the finger or the focus: "drop" where "take" was, or
// "Play again" after a winning move. The second half of a double press must not work that one.

/** The usual limit for a double click. */
const DOUBLE_PRESS_MS = 500;
/** How far apart two taps at one spot may land. */
const SAME_SPOT_PX = 24;

const CONTROLS = "button, [role=button], a, summary, label";

interface Press {
  readonly event: MouseEvent;
  readonly control: Element;
  /** Preact may reuse an element for another control, so the name is compared too. */
  readonly name: string | undefined;
  /** Where the control was, and which others there were, before the press changed anything. */
  readonly box: DOMRect;
  readonly controls: ReadonlySet<Element>;
}

/** A label may go on to give a state, as "one red circle: crossed out" does. */
const nameOf = (control: Element) =>
  control.getAttribute("aria-label")?.split(": ")[0] ?? control.textContent;

/** A click that a key made has a count of 0, and no position. */
const isByKey = (event: MouseEvent) => event.detail === 0;

/** Whether `control` has come to the spot of the last press since that press. A neighbour has not. */
function hasJustAppeared(control: Element, event: MouseEvent, last: Press): boolean {
  if (isByKey(event) || isByKey(last.event)) return isByKey(event) && isByKey(last.event);
  const { x, y } = event;
  const { left, right, top, bottom } = last.box;
  const isInItsPlace = x > left && x < right - 1 && y > top && y < bottom - 1;
  const isNear = Math.hypot(x - last.event.x, y - last.event.y) < SAME_SPOT_PX;
  return isNear && (isInItsPlace || !last.controls.has(control));
}

/**
 * A control that stays as it was, such as Undo, can be pressed as fast as one likes. The exception
 * is one marked `data-no-repeat`, whose second press does more than its first.
 */
export function guardAgainstDoublePresses(root: HTMLElement): void {
  let last: Press | undefined;
  let isKeyHeld = false;

  const isAccidental = (control: Element, event: MouseEvent) => {
    if (!last) return false;
    const isSoon = event.timeStamp - last.event.timeStamp < DOUBLE_PRESS_MS;
    if (!isSoon && !(isKeyHeld && isByKey(event))) return false;
    const isSame = control === last.control && nameOf(control) === last.name;
    return isSame ? control.hasAttribute("data-no-repeat") : hasJustAppeared(control, event, last);
  };
  const onClick = (event: MouseEvent) => {
    const control = (event.target as Element).closest(CONTROLS);
    if (!control || !event.isTrusted) return;
    if (isAccidental(control, event)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      const controls = new Set(root.querySelectorAll(CONTROLS));
      const box = control.getBoundingClientRect();
      last = { event, control, name: nameOf(control), box, controls };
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
