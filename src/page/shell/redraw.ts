// The address, the storage and the notices live outside any component. Components simply read them,
// and a change to any of them redraws the whole page.
import { useState } from "preact/hooks";

let redrawRoot = () => {};

export const redraw = () => redrawRoot();

/** For the component at the root of the page. */
export function useRedraws(): void {
  const [, setDrawing] = useState({});
  redrawRoot = () => setDrawing({});
}
