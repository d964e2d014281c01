// Ctrl-K or Cmd-K opens the guide, unless the page has a use of its own for that key.

export function isShortcut({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): boolean {
  return /^k$/i.test(key) && ctrlKey !== metaKey && !shiftKey && !altKey;
}

export function watchShortcut(open: () => void): void {
  const first = (event: KeyboardEvent) => {
    // In a field or an editor, the key edits text.
    if (!isShortcut(event) || (event.composedPath()[0] as Element).matches?.(":read-write")) return;
    const last = (later: Event) => {
      if (later !== event || event.defaultPrevented) return;
      event.preventDefault();
      open();
    };
    // Added only now, so that it runs after every listener of the page.
    addEventListener("keydown", last, { once: true });
  };
  addEventListener("keydown", first, true);
}
