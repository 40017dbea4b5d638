// The page's ordinary button.
import type { ButtonHTMLAttributes } from "preact";

/**
 * A small button, unless it is given another class. With no `onClick` it is disabled, but can
 * still hold the keyboard's focus.
 */
export function Button(props: ButtonHTMLAttributes) {
  return <button type="button" class="small" aria-disabled={!props.onClick} {...props} />;
}
