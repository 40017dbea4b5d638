// What surrounds every screen: the masthead, the notices and the small print.
import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Notices } from "../shell/notices.tsx";
import { ThemeSwitch } from "../shell/theme.tsx";
import { BackupButtons } from "./backup-buttons.tsx";

function licences(): string {
  return document.querySelector<HTMLTemplateElement>("#licences")?.content.textContent ?? "";
}

/** A fault in one screen should leave the way to the others open. */
function ErrorBoundary({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary((fault) => console.error(fault));
  if (!error) return children;
  return <p role="alert">Something went wrong on this screen: {String(error)}</p>;
}

/** An adventure leaves no room for the footer, and shows this in its menu. */
export function SmallPrint() {
  return (
    <div class="small-print">
      <BackupButtons />
      <details>
        <summary>Parlour works offline and sends nothing anywhere. Licences</summary>
        <pre>{licences()}</pre>
      </details>
    </div>
  );
}

interface Props {
  masthead: ComponentChildren;
  /** When this changes, the screen starts afresh. */
  screenKey?: number;
  children: ComponentChildren;
}

export function Frame({ masthead, screenKey, children }: Props) {
  return (
    <>
      <header class="masthead on-felt">
        <div class="masthead-row">
          {masthead}
          <ThemeSwitch />
        </div>
      </header>
      <main data-focus-fallback="h1">
        <Notices />
        <ErrorBoundary key={screenKey}>{children}</ErrorBoundary>
      </main>
      <footer>
        <SmallPrint />
      </footer>
    </>
  );
}
