// From a locator to the live page, which scripts or an edit may have changed since the server read it.
import { lineage, parentOf } from "../dom";
import type { Locator } from "../wire";
import { type Place, pictureUnder, takesRoom } from "./place";
import { reveal } from "./reveal";
import { Squeezed, textNodes, WHITE_SPACE } from "./text";

// An item has at most 150 words, so an end that lies further from its start belongs to something else.
const LONGEST_QUOTE = 3000;
const MOST_COPIES = 6;
// Longer than what neighbouring cards tend to end with, such as "Read more".
const TELLING_LENGTH = 30;

/** The first place that fits the locator and can be seen, opened first if it was folded away. */
export async function find(locator: Locator, line?: string): Promise<Place | undefined> {
  for (const place of candidates(locator)) {
    await reveal(place, line);
    if (takesRoom(place)) return pictureUnder(place) ?? place;
  }
  return undefined;
}

/** Surest first. A path alone is never trusted: after an edit it points at the neighbour. */
function* candidates(locator: Locator): Generator<Place> {
  const { part, id, paths } = locator;
  const [start = "", end = ""] = [locator.start, locator.end].map((quote) => quote.replace(WHITE_SPACE, ""));
  const byId = id ? document.getElementById(id) : null;
  const byPaths = paths.map(select).filter((element) => element !== null);
  const known = [byId && paths.length < 2 ? [byId] : [], byPaths].filter((elements) => elements.length);

  for (const elements of known) {
    if (part) yield* quoted(elements, start, end);
    else if (beginsWith(elements, start) && endsWith(elements, end)) yield { elements };
  }
  if (start) yield* quoted([document.body], start, end);
  // Chrome's translator changes every word and no structure.
  const isTranslated = document.documentElement.matches(".translated-ltr,.translated-rtl");
  for (const elements of part ? [] : known) {
    const wasOnlyEdited =
      elements[0] === byId || beginsWith(elements, start) || (end && endsWith(elements, end.slice(-TELLING_LENGTH)));
    if ((wasOnlyEdited || isTranslated) && areSiblings(elements, paths.length)) yield { elements };
  }
}

/** All there, with nothing between them: a heading whose paragraph is gone must not borrow the next one's. */
function areSiblings(elements: Element[], wanted: number): boolean {
  const follows = (element: Element, index: number) => !index || element.previousElementSibling === elements[index - 1];
  return elements.length === wanted && elements.every(follows);
}

function select(path: string): Element | null {
  try {
    return document.querySelector(path);
  } catch {
    return null;
  }
}

/** With and without the text of scripts and styles, which a quote of `textContent` would include. */
function readings(elements: Element[]): string[] {
  const whole = elements.map((element) => element.textContent).join("");
  return [whole.replace(WHITE_SPACE, ""), new Squeezed(elements.flatMap(textNodes)).text];
}

function beginsWith(elements: Element[], start: string): boolean {
  return readings(elements).some((text) => text.startsWith(start));
}

function endsWith(elements: Element[], end: string): boolean {
  return readings(elements).some((text) => text.endsWith(end));
}

function* quoted(roots: Element[], start: string, end: string): Generator<Place> {
  const squeezed = new Squeezed(roots.flatMap(textNodes));
  const { text } = squeezed;
  let from = -1;
  for (let copies = 0; start && copies < MOST_COPIES; ) {
    from = text.indexOf(start, from + 1);
    const endsAt = text.indexOf(end, from + Math.max(start.length - end.length, 0));
    if (from < 0 || endsAt < 0) return;
    // A later start before the same end is the closer fit, as when a contents list repeats a question.
    const hasCloserStart = text.lastIndexOf(start, endsAt) >= from + start.length && end !== start;
    if (endsAt - from > LONGEST_QUOTE || hasCloserStart) continue;
    copies++;
    const nodes = squeezed.between(from, endsAt + end.length);
    // A range cannot cross the edge of a shadow root.
    yield nodes.some((node) => node.getRootNode() !== document)
      ? { elements: [...new Set(nodes.map(parentOf))] as Element[] }
      : placeOf(squeezed.range(from, endsAt + end.length));
  }
}

/** Whole elements where the range covers them, so that a card is ringed as a card. */
function placeOf(range: Range): Place {
  const common = range.commonAncestorContainer;
  const around = (common instanceof Element ? common : common.parentElement) as Element;
  const covers = (elements: Element[]) => readings(elements).includes(`${range}`.replace(WHITE_SPACE, ""));
  if (covers([around])) {
    const block = lineage(around).find((element) => getComputedStyle(element).display !== "inline");
    return { elements: [block && covers([block]) ? block : around] };
  }
  const children = [...around.children].filter((child) => range.intersectsNode(child));
  return covers(children) ? { elements: children } : { elements: [around], range };
}
