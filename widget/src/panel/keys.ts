// Keys typed in the widget never reach the host's shortcuts, and one key leads from the page back to the chat.

import { isShortcut } from "../loader/shortcut";
import { dismissHighlights, highlights } from "../moves/highlight";
import { guideHoldsFocus, guideLedHere } from "../page/focus";
import { session } from "../session";
import { shadow, shell } from "../shell";
import { input, search, submit } from "./composer";
import { close } from "./panel";

// Safari reports the Enter that confirms IME input after composition has ended, and only this code gives it away.
const IME_KEY_CODE = 229;

export function watchKeys(): void {
  // The window's capture phase comes before any listener on the document. Typing itself is not prevented.
  addEventListener("keydown", onKeyDown, true);
  for (const name of ["keydown", "keypress", "keyup", "focusin"]) {
    addEventListener(name, (event) => event.target === shell && event.stopImmediatePropagation(), true);
  }
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.isComposing || event.keyCode === IME_KEY_CODE) return;
  const isInside = event.target === shell;
  if (shadow.activeElement === input && search?.press(event)) {
    event.preventDefault();
    return;
  }
  const isOnLoan = session.open && guideHoldsFocus();
  const isLetter = event.key?.trim().length === 1 && !event.ctrlKey && !event.metaKey && !event.altKey;

  if (event.key === "Escape") {
    if (isInside && !highlights().length) close();
    dismissHighlights();
    // Also after a few Tabs, unless there is a dialog or a menu of the page's own to close.
    const closes = (event.target as Element).closest?.("dialog,[role=dialog],[role=menu],[aria-expanded=true]");
    if (session.open && !isInside && guideLedHere() && !closes) input.focus();
  }
  if (isInside && isShortcut(event)) {
    event.preventDefault();
    input.focus();
  }
  // Someone who just goes on typing after a move means it for the chat.
  if (isOnLoan && (event.key === "Escape" || isLetter)) {
    event.stopImmediatePropagation();
    input.focus();
  }
  if (event.key === "Enter" && !event.shiftKey && shadow.activeElement === input) {
    event.preventDefault();
    submit();
  }
  // A message cannot be called back, so Enter in one of its fields does not stand for Send.
  if (event.key === "Enter" && shadow.activeElement?.localName === "input") event.preventDefault();
}
