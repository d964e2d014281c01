// The scrolling area that holds the conversation.
import { h } from "../dom";
import { t } from "../strings";
import { input } from "./composer";

const TOP_MARGIN = 8;

export const log = h("div", {
  class: "log",
  role: "log",
  "aria-live": "off",
  "aria-label": t.conversation,
  tabindex: 0,
});

/** False once the visitor has scrolled the log, or is using something in it. */
let following = true;

export function follow(wanted = true): void {
  following = wanted;
}

for (const name of ["wheel", "pointerdown", "focusin"])
  log.addEventListener(name, () => follow(false), { passive: true });

export function scrollTo(element: HTMLElement): void {
  if (following) log.scrollTop = element.offsetTop - TOP_MARGIN;
}

/** On a phone the box would bring up the keyboard, over what there is to read. */
export function focusChat(): void {
  (matchMedia("(pointer: coarse)").matches ? log : input).focus();
  follow();
}
