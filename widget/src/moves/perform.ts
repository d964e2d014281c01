// One move: getting to its page, then to its place.
import { emit, waitFor } from "../dom";
import { focusOn, headingOf } from "../page/focus";
import { find } from "../page/locate";
import { FADE_IN_MS, isPainted, type Place, takesRoom, textOf } from "../page/place";
import { scrollBehavior } from "../page/scroll";
import { findLine } from "../page/text";
import { changed, type Move, session } from "../session";
import { loadPart, shadow } from "../shell";
import { t } from "../strings";
import { type Item, type Letter, type Locator, nameOf } from "../wire";
import { currentPage, isHere, urlOf } from "./address";
import { clearHighlights, type Mark, setHighlights } from "./highlight";
import { bringIntoView, makeRoom } from "./stage";
import { noticePage, remember, stepBack } from "./trail";

const MOST_HIGHLIGHTS = 3;
// How long content may take to render: on a page that was just opened, and on one that was already there.
const LATE_CONTENT_MS = 5000;
const SETTLED_CONTENT_MS = 1500;

type Outcome = "loading" | "done" | "missing";

export function itemsOf({ items, stops, stop }: Move): Item[] {
  return stops?.slice(stop ?? 0, (stop ?? 0) + 1) ?? items?.slice(0, MOST_HIGHLIGHTS) ?? [];
}

export function destination(move: Move): string | undefined {
  return (move.back ? session.trail.at(-1)?.page : (move.page ?? itemsOf(move)[0]?.page)) ?? undefined;
}

/** `arrived` means that this page was loaded for the move, so it counts as the right one even after a redirect. */
export async function perform(move: Move, signal: AbortSignal, arrived: boolean): Promise<Outcome> {
  move.found = 0;
  clearHighlights();
  const scrollBefore = scrollY;
  let isNewPage = arrived;
  if (!arrived) {
    noticePage();
    const page = destination(move);
    if (page === undefined) return "missing";
    if (move.back) move.scroll = stepBack()?.scroll;
    isNewPage = !isHere(page);
    move.opened ||= isNewPage;
    if (isNewPage && !(await travel(move, page))) return "loading";
  }
  const patience = isNewPage || performance.now() < LATE_CONTENT_MS ? LATE_CONTENT_MS : SETTLED_CONTENT_MS;
  await waitFor(() => document.readyState !== "loading", patience);
  const outcome = await showPlace(move, patience, signal);
  if (!isNewPage && !move.back && scrollY !== scrollBefore) remember({ page: currentPage(), scroll: scrollBefore });
  return outcome;
}

/** True when the page changed in place; false when a page load is under way. */
async function travel(move: Move, page: string): Promise<boolean> {
  const url = urlOf(page);
  // An app's index.html and its folder are one document, and its router needs only the hash.
  if (url.hash && isHere(page.replace(url.hash, /^#[/!]/.test(location.hash) ? location.hash : ""))) {
    location.hash = url.hash;
    return true;
  }
  move.status = "loading";
  changed();
  const isRouted = !emit("navigate", { url: url.href, path: url.pathname + url.search + url.hash });
  if (isRouted && (await waitFor(() => isHere(page), LATE_CONTENT_MS))) {
    move.status = "running";
    return true;
  }
  location.assign(url);
  return false;
}

async function showPlace(move: Move, patience: number, signal: AbortSignal): Promise<Outcome> {
  const { section, letter } = move;
  const wantsMarks = letter || itemsOf(move).length;
  if (!wantsMarks && !section?.locator) {
    makeRoom();
    scrollTo({ top: move.scroll ?? 0, behavior: move.opened ? "instant" : scrollBehavior() });
    const heading = document.querySelector("main h1") ?? headingOf(document.body);
    if (!move.scroll) offerFocus(heading);
    return "done";
  }

  let marks: Mark[] = [];
  await waitFor(async () => {
    if (!signal.aborted) marks = await findMarks(move);
    return marks.length || signal.aborted;
  }, patience);
  const [first] = marks;
  if (!first || signal.aborted) return "missing";

  if (wantsMarks) setHighlights(marks);
  move.found = marks.length;
  offerFocus(headingOf(first.place.elements[0] as Element));
  await bringIntoView(marks, signal);
  if (await waitFor(() => signal.aborted || isPainted(first.place), FADE_IN_MS)) return "done";
  clearHighlights();
  move.found = 0;
  return "missing";
}

async function findMarks(move: Move): Promise<Mark[]> {
  const marks: Mark[] = [];
  const add = (place: Place | undefined, label: string, line = "") => {
    if (place) marks.push({ place, label, line: findLine(textOf(place), line) });
  };
  const items = itemsOf(move);
  if (move.letter) add(await fillForm(move.letter), t.checkAndSend);
  else if (!items.length) add(await find(move.section?.locator as Locator), "");
  // The best item comes last, so that its tab is the one left open.
  for (const item of items.toReversed()) {
    const line = item === items[0] ? move.line : "";
    if (item.locator) add(await find(item.locator, line), nameOf(item), line);
  }
  return marks.reverse().filter((mark, index) => !index || takesRoom(mark.place));
}

/** Few sites use their own form, so that script loads on first use. Without it, the card opens instead. */
function fillForm(letter: Letter): Promise<Place | undefined> {
  return loadPart("form").then(
    (form) => form.fillForm(letter),
    () => undefined,
  );
}

/** Never while the visitor is writing, or steering a tour by its buttons. */
function offerFocus(heading: Element): void {
  const isOccupied = shadow.activeElement?.closest(".card,.tour") || document.activeElement?.matches("input,textarea");
  if (!session.unsent.trim() && !isOccupied) focusOn(heading);
}
