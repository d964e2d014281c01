// Putting real focus in the host's page, and leaving its markup as it was afterwards.
import { concealment } from "./place";

const FOCUSED = "data-showround-focus";
const HEADINGS = "h1,h2,h3,h4,h5,h6,[role=heading]";

let hasLed = false;

/** The heading that the element has, or else the last one before it. */
export function headingOf(element: Element): Element {
  const isVisible = (heading: Element) => !concealment(heading);
  const isBefore = (heading: Element) => heading.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
  if (element.matches(HEADINGS)) return element;
  const own = [...element.querySelectorAll(HEADINGS)].find(isVisible);
  return own ?? [...document.querySelectorAll(HEADINGS)].filter(isBefore).findLast(isVisible) ?? element;
}

export function focusOn(element: Element): void {
  if (!(element instanceof HTMLElement) || element === document.activeElement) return;
  if (element.tabIndex < 0) {
    const added = element.hasAttribute("tabindex") ? [FOCUSED] : [FOCUSED, "tabindex"];
    for (const name of added) element.setAttribute(name, "-1");
    const tidy = () => {
      for (const name of added) element.removeAttribute(name);
    };
    element.addEventListener("blur", tidy, { once: true });
  }
  element.focus({ preventScroll: true });
  hasLed = true;
  const release = () => {
    hasLed = false;
  };
  addEventListener("pointerdown", release, { capture: true, once: true });
}

/** The guide put the focus in the page, and since then the visitor has used only the keyboard. */
export function guideLedHere(): boolean {
  return hasLed;
}

/** The focus is still where the guide put it, so the visitor's keys are not meant for the page. */
export function guideHoldsFocus(): boolean {
  return document.activeElement?.hasAttribute(FOCUSED) ?? false;
}
