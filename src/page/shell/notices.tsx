// Messages from the page itself: notices that all can see, and announcements for screen readers.
import { Observable, useObservable } from "./observable.ts";

const notices = new Observable<readonly string[]>([]);
const announcement = new Observable({ text: "", count: 0 });

const lasting = new Set<string>();

/**
 * Shows `text` until the reader next does something or, if it `isLasting`, follows a link. Only the
 * newest two notices stay.
 */
export function notify(text: string, { isLasting = false } = {}): void {
  if (isLasting) lasting.add(text);
  if (!notices.value.includes(text)) notices.value = [...notices.value.slice(-1), text];
}

export function clearNotices(): void {
  notices.value = [];
}

/** A notice about a link or a file must not stand over the games that are played after it. */
export function clearNoticesOnUse(root: HTMLElement): void {
  const clear = ({ target }: Event) => {
    const control = (target as Element).closest("button, input, select, textarea");
    if (!control?.closest("main") || control.closest(".notices")) return;
    notices.value = notices.value.filter((text) => lasting.has(text));
  };
  // Capturing comes first, so a notice that this very event raises is left standing.
  for (const type of ["click", "input"]) root.addEventListener(type, clear, { capture: true });
}

/** Has a screen reader say `text`, even if it has just said the same. */
export function announce(text: string): void {
  announcement.value = { text, count: announcement.value.count + 1 };
}

function dismiss(text: string): void {
  notices.value = notices.value.filter((other) => other !== text);
}

export function Notices() {
  const { text, count } = useObservable(announcement);
  return (
    <>
      <div class="notices" role="alert">
        {useObservable(notices).map((notice) => (
          <div class="notice" key={notice}>
            <p>{notice}</p>
            <button type="button" class="small" onClick={() => dismiss(notice)}>
              Dismiss
            </button>
          </div>
        ))}
      </div>
      <div class="unseen" id="news" aria-live="polite">
        <p key={count}>{text}</p>
      </div>
    </>
  );
}
