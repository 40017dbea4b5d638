// Zooming and panning a drawing in a box that scrolls. Fingers, the wheel and the arrow keys already
// scroll it. This adds dragging with a mouse, pinching, and the wheel with Ctrl.

/** In pixels. A press that moves less than this is a click. */
const DRAG_THRESHOLD = 5;
const MAX_SCALE = 2.5;

interface Spot {
  readonly clientX: number;
  readonly clientY: number;
}

export function middleOf(element: Element): Spot {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { clientX: x + width / 2, clientY: y + height / 2 };
}

/** Keeps what is at `spot` in place. It zooms out no further than shows the whole drawing. */
export function zoom(box: HTMLElement, factor: number, spot: Spot): void {
  const [sheet, svg] = [box.firstElementChild as HTMLElement, box.querySelector("svg")];
  if (!svg) return;
  const before = sheet.getBoundingClientRect();
  const { width, height } = svg.viewBox.baseVal;
  const whole = Math.min(box.clientWidth / width, box.clientHeight / height, 1);
  const scale = Math.max(whole, Math.min((before.width / width) * factor, MAX_SCALE));
  sheet.style.width = `${Math.floor(width * scale)}px`;
  const after = sheet.getBoundingClientRect();
  const growth = after.width / before.width;
  box.scrollBy(
    after.x + (spot.clientX - before.x) * growth - spot.clientX,
    after.y + (spot.clientY - before.y) * growth - spot.clientY,
  );
}

export function listenForPanAndZoom(box: HTMLElement): void {
  let grip: Spot | undefined;
  box.addEventListener("pointerdown", (event) => {
    // A press on the box itself may be on its scroll bar.
    grip = event.pointerType === "mouse" && event.target !== box ? event : undefined;
  });
  box.addEventListener("pointermove", (event) => {
    if (!grip || event.buttons !== 1) return;
    const [x, y] = [grip.clientX - event.clientX, grip.clientY - event.clientY];
    if (!box.hasPointerCapture(event.pointerId) && Math.hypot(x, y) < DRAG_THRESHOLD) return;
    // The click that ends a drag then goes to the box, and not to a room.
    box.setPointerCapture(event.pointerId);
    box.scrollBy(x, y);
    grip = event;
  });

  // A browser reports a pinch on a trackpad in this way too.
  box.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoom(box, Math.exp(-Math.max(-25, Math.min(event.deltaY, 25)) / 100), event);
  });

  let lastSpread = 0;
  box.addEventListener("touchstart", () => {
    lastSpread = 0;
  });
  box.addEventListener("touchmove", (event) => {
    const [a, b] = event.touches;
    if (!a || !b) return;
    if (event.cancelable) event.preventDefault();
    const spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    const between = { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 };
    if (lastSpread > 0) zoom(box, spread / lastSpread, between);
    lastSpread = spread;
  });
}
