// Messages from the page itself: notices that all can see, and announcements for screen readers.
import { redraw } from "./redraw.ts";

let notices: readonly string[] = [];
let announcement = { text: "", count: 0 };
const lasting = new Set<string>();

/**
 * Shows `text` until the reader next does something or, if it `isLasting`, follows a link. Only the
 * newest two notices stay.
 */
export function notify(text: string, { isLasting = false } = {}): void {
  if (isLasting) lasting.add(text);
  if (!notices.includes(text)) notices = [...notices.slice(-1), text];
  redraw();
}

export function clearNotices(which = notices): void {
  notices = notices.filter((text) => !which.includes(text));
  if (which.length > 0) redraw();
}

/** A notice about a link or a file must not stand over the games that are played after it. */
export function clearNoticesOnUse(root: HTMLElement): void {
  const clear = ({ target }: Event) => {
    const control = (target as Element).closest("button, input, select, textarea");
    if (!control?.closest("main") || control.closest(".notices")) return;
    clearNotices(notices.filter((text) => !lasting.has(text)));
  };
  // Capturing comes first, so a notice that this very event raises is left standing.
  root.addEventListener("click", clear, { capture: true });
  root.addEventListener("beforeinput", clear, { capture: true });
}

/** Has a screen reader say `text`, even if it has just said the same. */
export function announce(text: string): void {
  announcement = { text, count: announcement.count + 1 };
  redraw();
}

export function Notices() {
  return (
    <>
      <div class="notices" role="alert">
        {notices.map((notice) => (
          <div class="notice" key={notice}>
            <p>{notice}</p>
            <button type="button" class="small" onClick={() => clearNotices([notice])}>
              Dismiss
            </button>
          </div>
        ))}
      </div>
      <div class="unseen" id="news" aria-live="polite">
        <p key={announcement.count}>{announcement.text}</p>
      </div>
    </>
  );
}
