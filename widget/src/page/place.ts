// A stretch of the live page, and whether and where it can be seen.
import { lineage, parentOf } from "../dom";
import { textNodes } from "./text";

export interface Place {
  elements: Element[];
  /** Set when the place is only some of the elements' text. */
  range?: Range;
  /** Set when the place is a picture that stands in for these unseen words. */
  caption?: Element;
}

export interface Box {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

// Text kept for screen readers alone is squeezed into a box of one pixel.
const SMALLEST_VISIBLE = 2;
// Rings are measured on every frame of a scroll.
const MOST_MEASURED = 80;
// Many sites fade content in only once it is scrolled to.
export const FADE_IN_MS = 3000;

export function textOf({ elements, range }: Place): Text[] {
  return elements.flatMap(textNodes).filter((node) => !range || range.intersectsNode(node));
}

export function contentsOf(node: Node): Range {
  const range = new Range();
  range.selectNodeContents(node);
  return range;
}

export function hasArea(box: Box): boolean {
  return box.right - box.left >= SMALLEST_VISIBLE && box.bottom - box.top >= SMALLEST_VISIBLE;
}

export function area(box: Box): number {
  return hasArea(box) ? (box.right - box.left) * (box.bottom - box.top) : 0;
}

export function intersect(a: Box, b: Box): Box {
  return {
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
    left: Math.max(a.left, b.left),
  };
}

export function union(boxes: Box[]): Box {
  const all = (edge: keyof Box) => boxes.filter(hasArea).map((box) => box[edge]);
  return {
    top: Math.min(...all("top")),
    right: Math.max(...all("right")),
    bottom: Math.max(...all("bottom")),
    left: Math.min(...all("left")),
  };
}

export function grow({ top, right, bottom, left }: Box, by: number): Box {
  return { top: top - by, right: right + by, bottom: bottom + by, left: left - by };
}

/** An element that has no box of its own, such as one around floats, counts by what it holds. */
function boxOfElement(element: Element): Box {
  const own = element.getBoundingClientRect();
  return hasArea(own) ? own : contentsOf(element).getBoundingClientRect();
}

/** A block is as wide as its column. Unless it has a visible edge, only what it holds counts. */
function inkBox(node: Node): Box {
  if (!(node instanceof Element)) return contentsOf(node).getBoundingClientRect();
  const own = boxOfElement(node);
  const { backgroundColor, backgroundImage, borderLeftWidth, boxShadow, listStyleType, direction } =
    getComputedStyle(node);
  const isBare =
    `${backgroundColor} ${backgroundImage} ${borderLeftWidth} ${boxShadow}` === "rgba(0, 0, 0, 0) none 0px none";
  if (!isBare || node.matches("tr,svg") || node.getElementsByTagName("*")[MOST_MEASURED]) return own;
  const ink = intersect(own, union([...node.childNodes].map(inkBox)));
  const start = direction === "rtl" ? "right" : "left";
  if (node.matches("ul,ol") && listStyleType !== "none") ink[start] = own[start];
  return hasArea(ink) ? ink : own;
}

export function boxOf({ elements, range }: Place): Box {
  return range ? range.getBoundingClientRect() : union(elements.map(inkBox));
}

/** The element and those around it that cut off what overflows them, innermost first. */
export function clippers(element: Element | null): Element[] {
  const found = [];
  let escaping = false;
  // The body's overflow belongs to the viewport unless the root has its own.
  const bodyClips = getComputedStyle(document.documentElement).overflow !== "visible";
  for (const around of [...lineage(element), ...(bodyClips ? [document.body] : [])]) {
    const { overflow, position, display, transform } = getComputedStyle(around);
    if (escaping && position === "static" && transform === "none") continue;
    if (overflow !== "visible" && display !== "inline" && display !== "contents") found.push(around);
    if (position === "fixed") break;
    escaping = position === "absolute";
  }
  return found;
}

/** Why an element cannot be seen: it takes no room, or it has its room but is not painted. */
export function concealment(element: Element): "folded" | "faded" | undefined {
  const around = lineage(element);
  const isFolded =
    !hasArea(boxOfElement(element)) ||
    element.closest("details:not([open])>:not(summary),[hidden=until-found]") ||
    clippers(element).some((clipper) => !hasArea(clipper.getBoundingClientRect()));
  if (isFolded) return "folded";
  const isFaded = getComputedStyle(element).visibility !== "visible" || around.some(isTransparent);
  return isFaded ? "faded" : undefined;
}

function isTransparent(element: Element): boolean {
  return getComputedStyle(element).opacity === "0";
}

/** The elements that hold the place's words, or for an image the place's own. */
export function holders(place: Place): Element[] {
  const found = textOf(place).map((node) => parentOf(node) as Element);
  return found.length ? [...new Set(found)] : place.elements;
}

export function takesRoom(place: Place): boolean {
  return holders(place).some((element) => concealment(element) !== "folded");
}

export function isPainted(place: Place): boolean {
  return holders(place).some((element) => !concealment(element));
}

/** A caption that shows only under the pointer is stood in for by its picture. */
export function pictureUnder(place: Place): Place | undefined {
  const overlay = lineage(holders(place)[0] ?? null).findLast(isTransparent);
  const frame = overlay?.parentElement;
  if (
    !frame ||
    isPainted(place) ||
    getComputedStyle(overlay).position !== "absolute" ||
    overlay.matches("img,:has(img)")
  )
    return undefined;
  const picture = [...frame.querySelectorAll("img,video")].find((each) => !concealment(each));
  // Other words in the frame mean that this is one slide of several, and another is showing.
  return picture && !isPainted({ elements: [frame] }) ? { elements: [picture], caption: overlay } : undefined;
}
