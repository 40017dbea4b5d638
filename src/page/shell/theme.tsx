// Light or dark: as the system prefers, until the reader chooses.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { forget, keep, recall } from "./storage.ts";

/** Whether a media query holds. It redraws the component when that changes. */
export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(matchMedia(query).matches);
  useEffect(() => {
    const media = matchMedia(query);
    const follow = () => setMatches(media.matches);
    media.addEventListener("change", follow);
    return () => media.removeEventListener("change", follow);
  }, [query]);
  return matches;
}

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function ThemeSwitch() {
  const prefersDark = useMedia("(prefers-color-scheme: dark)");
  const chosen = recall("theme");
  const isDark = chosen === undefined ? prefersDark : chosen === "dark";
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
  }, [isDark]);

  // Switching back to what the system prefers goes back to following it.
  const toggle = () =>
    isDark === prefersDark ? keep("theme", isDark ? "light" : "dark") : forget("theme");
  return (
    <button
      type="button"
      class="theme"
      aria-label="Dark theme"
      title="Light or dark"
      aria-pressed={isDark}
      onClick={toggle}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <circle cx="12" cy="12" r="8" fill="none" stroke="currentColor" stroke-width="1.6" />
        <path d="M12 4a8 8 0 0 0 0 16z" fill="currentColor" />
      </svg>
    </button>
  );
}
