// Rings and callouts, drawn in the widget's own layer so that the host's layout and styles stay as they are.
import { addStyles, h, shorten } from "../dom";
import {
  type Box,
  boxOf,
  clippers,
  contentsOf,
  grow,
  hasArea,
  intersect,
  isPainted,
  type Place,
  textOf,
} from "../page/place";
import { screenBox, uncovered } from "../page/scroll";
import { textNodes } from "../page/text";
import { setPose } from "../panel/pose";
import { shell } from "../shell";
import hostStyles from "../styles/host.css";

const ATTRIBUTE = "data-showround-highlight";
// Between a place and its ring: the first that keeps clear of other text.
const PADDINGS = [9, 6, 4];
const CALLOUT_LENGTH = 36;
const CALLOUT_INDENT = 8;
// How many text nodes before and after a place may lie beside it on the screen.
const NEARBY = 40;
// Scrolling and resizing redraw at once. This catches what gives no event, such as an image that loads above.
const RECHECK_MS = 200;

export interface Mark {
  place: Place;
  label: string;
  /** The answering line, inside a larger place. */
  line?: Range;
}

const layer = h("div", { class: "rings", "aria-hidden": "true" });
let shown: Mark[] = [];
/** The text around each of them, its own included. */
let nearby: Range[][] = [];
let tidy: (() => void) | undefined;

export function highlights(): Mark[] {
  return shown;
}

export function setHighlights(marks: Mark[]): void {
  clearHighlights();
  shown = marks;
  const text = textNodes(document.body);
  nearby = marks.map(({ place }) => {
    const own = textOf(place);
    const start = text.indexOf(own[0] as Text);
    return text.slice(Math.max(start - NEARBY, 0), start + own.length + NEARBY).map(contentsOf);
  });
  const elements = marks.flatMap((mark) => mark.place.elements);
  for (const element of elements) element.setAttribute(ATTRIBUTE, "");
  for (const { label } of marks) {
    layer.append(h("div", { class: "ring" }, h("span", { dir: "auto" }, shorten(label, CALLOUT_LENGTH))));
  }
  shell.frame.append(layer);
  const sheet = addStyles(document, hostStyles);
  CSS.highlights?.set("showround", new Highlight(...marks.flatMap((mark) => mark.line ?? [])));
  const timer = setInterval(draw, RECHECK_MS);
  for (const name of ["scroll", "resize"]) addEventListener(name, draw, { capture: true, passive: true });
  tidy = () => {
    for (const element of elements) element.removeAttribute(ATTRIBUTE);
    for (const name of ["scroll", "resize"]) removeEventListener(name, draw, true);
    clearInterval(timer);
    CSS.highlights?.delete("showround");
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
    layer.replaceChildren();
  };
  draw();
}

export function clearHighlights(): void {
  tidy?.();
  tidy = undefined;
  shown = [];
}

/** The visitor has done with the highlights, so the panel need not keep out of their way. */
export function dismissHighlights(): void {
  clearHighlights();
  setPose("");
}

function draw(): void {
  // The layer scrolls with the document, so that rings do not trail behind it.
  const origin = layer.getBoundingClientRect();
  const lines = nearby.map((ranges) => ranges.flatMap((range) => [...range.getClientRects()]));
  const boxes = shown.map(({ place }, index) => ringBox(place, lines[index] ?? []));
  for (const [index, box] of boxes.entries()) {
    const ring = layer.children[index] as HTMLElement;
    ring.hidden = !box;
    if (!box) continue;
    ring.style.inset = `${box.top - origin.top}px auto auto ${box.left - origin.left}px`;
    ring.style.width = `${box.right - box.left}px`;
    ring.style.height = `${box.bottom - box.top}px`;
    const others = boxes.flatMap((other) => (other && other !== box ? other : []));
    placeCallout(ring.firstChild as HTMLElement, box, [...(lines[index] ?? []), ...others]);
  }
}

function touches(box: Box, others: Box[]): boolean {
  return others.some((other) => hasArea(intersect(box, other)));
}

/** On the ring's edge, where it hides no word of the page. With no such room it is left out. */
function placeCallout(callout: HTMLElement, ring: Box, taken: Box[]): void {
  const { offsetWidth: width, offsetHeight: height } = callout;
  const ends = [ring.left + CALLOUT_INDENT, ring.right - CALLOUT_INDENT - width];
  if (shell.frame.dir === "rtl") ends.reverse();
  const rows = [ring.top - height + 1, ring.top - height / 2, ring.bottom - 1];
  const spot = rows
    .flatMap((top) => ends.map((left) => ({ top, left, bottom: top + height, right: left + width })))
    .find((box) => (box.top >= 0 || ring.top < 0) && !touches(box, taken));
  callout.style.visibility = spot ? "" : "hidden";
  if (spot) callout.style.translate = `${spot.left - ring.left}px ${spot.top - ring.top}px`;
}

/** Around what can be seen of the place: cut off where its scroll areas and sticky headers cut it off. */
function ringBox(place: Place, lines: Box[]): Box | undefined {
  const [element] = place.elements;
  if (!element || !isPainted(place)) return undefined;
  let box = boxOf(place);
  for (const clipper of clippers(element)) box = intersect(box, clipper.getBoundingClientRect());
  if (!hasArea(box)) return undefined;
  const [screen, free] = [screenBox(), uncovered(box, element)];
  // Cut off at the screen's own edge, a ring would trail behind a scroll.
  if (free.top === screen.top) free.top = -Infinity;
  if (free.bottom === screen.bottom) free.bottom = document.documentElement.scrollHeight - scrollY;
  const outside = lines.filter((line) => !touches(box, [line]));
  const padding = PADDINGS.find((each) => !touches(grow(box, each), outside)) ?? Math.min(...PADDINGS);
  box = intersect(grow(box, padding), grow(free, -1));
  return hasArea(box) ? box : undefined;
}
