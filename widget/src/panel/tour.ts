// The bar that steers a tour.
import { h } from "../dom";
import { dismissHighlights } from "../moves/highlight";
import { replay, stopMoving } from "../moves/queue";
import { allMoves, changed, type Move } from "../session";
import { shadow } from "../shell";
import { fill, t } from "../strings";
import { nameOf } from "../wire";
import { iconButton } from "./icons";
import { focusChat } from "./log";

const count = h("small");
const title = h("strong", { dir: "auto" });
const previous = iconButton("previous", t.previous, () => step(-1));
const next = iconButton("next", t.next, () => step(1));

export const tourBar = h(
  "div",
  { class: "tour", role: "group", "aria-label": t.tour },
  h("p", {}, count, title),
  previous,
  next,
  iconButton("close", t.endTour, finish),
);

function runningTour(): Move | undefined {
  return allMoves().findLast((move) => move.stop !== undefined);
}

function step(by: number): void {
  const tour = runningTour();
  const stop = (tour?.stop ?? 0) + by;
  if (!tour?.stops?.[stop]) return;
  tour.stop = stop;
  tour.steered = true;
  replay(tour);
}

function finish(): void {
  endTour();
  stopMoving();
  dismissHighlights();
  changed();
  focusChat();
}

export function endTour(): void {
  for (const move of allMoves()) move.stop = undefined;
}

export function renderTour(): void {
  const { stops = [], stop = 0, status, steered } = runningTour() ?? {};
  const item = stops[stop];
  tourBar.hidden = !item;
  if (!item) return;
  const step = fill(t.step, { stop: stop + 1, stops: stops.length });
  count.textContent = `${step} · ${status === "missing" ? t.missing : item.pageTitle}`;
  title.textContent = nameOf(item);
  // Not `disabled`, which would drop the focus at the last stop.
  previous.ariaDisabled = `${stop === 0}`;
  next.ariaDisabled = `${stop === stops.length - 1}`;
  // A page load between two stops must not cost the keyboard its place.
  if (steered && status === "loading" && !shadow.activeElement) next.focus();
}
