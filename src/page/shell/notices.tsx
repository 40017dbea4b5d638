// Messages from the page itself: notices that all can see, and news for screen readers.
import { useWatched, Watched } from "./watched.ts";

const notices = new Watched<readonly string[]>([]);
const news = new Watched({ text: "", count: 0 });

/** Shows `text` until it is dismissed or the screen changes. */
export function notify(text: string): void {
  if (!notices.value.includes(text)) notices.value = [...notices.value.slice(-1), text];
}

export function clearNotices(): void {
  notices.value = [];
}

/** Has a screen reader say `text`, even if it has just said the same. */
export function announce(text: string): void {
  news.value = { text, count: news.value.count + 1 };
}

function dismiss(text: string): void {
  notices.value = notices.value.filter((other) => other !== text);
}

export function Notices() {
  const { text, count } = useWatched(news);
  return (
    <>
      <div class="notices" role="alert">
        {useWatched(notices).map((notice) => (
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
