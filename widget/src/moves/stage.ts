// Choosing where the panel stands and how far the page scrolls, so that the visitor sees the answer and its place.
import { lineage, waitFor } from "../dom";
import { area, type Box, boxOf, contentsOf, grow, hasArea, intersect, textOf, union } from "../page/place";
import { height, type Plan, planScroll, screenBox, scroll, scrollBehavior, uncovered } from "../page/scroll";
import { panelBox, poses, setPose } from "../panel/pose";
import { highlights, type Mark } from "./highlight";

const CLEARANCE = 10;
// Room for a ring, and for the callout above it.
const RING = 10;
const CALLOUT = 32;
// Room below a heading, so that some of its section shows too.
const SECTION_START = 160;
// The share of the screen that the panel may cover after a move.
const MOST_COVERED = 0.55;
const SETTLING_MS = 1000;
const RESIZE_PAUSE_MS = 150;
// More than a phone's address bar, which comes and goes as the visitor scrolls.
const SMALLEST_KEYBOARD = 150;

/** After a window is resized, a phone is turned or its keyboard closes. */
export function keepHighlightsInView(): void {
  let [width, tall, timer] = [innerWidth, height(screenBox()), 0];
  visualViewport?.addEventListener("resize", () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      const hasChanged = width !== innerWidth || height(screenBox()) > tall + SMALLEST_KEYBOARD;
      [width, tall] = [innerWidth, height(screenBox())];
      if (hasChanged) bringIntoView(highlights(), undefined, "instant");
    }, RESIZE_PAUSE_MS);
  });
}

/** For a move to a whole page. */
export function makeRoom(): void {
  setPose(modestPoses()[0] ?? "short");
}

function modestPoses(): string[] {
  return poses().filter((pose) => {
    setPose(pose);
    return pose.includes("short") || area(panelBox()) <= MOST_COVERED * area(screenBox());
  });
}

export async function bringIntoView(marks: Mark[], signal?: AbortSignal, behavior = scrollBehavior()): Promise<void> {
  const [first] = marks;
  if (!first) return;
  // Scrolling pins headers, loads images and sets off animations, so a second look corrects the first.
  for (let look = 0; look < 2 && !signal?.aborted; look++) {
    await scroll(arrange(first, marks), behavior);
    let before = "";
    await waitFor(() => {
      const last = before;
      before = JSON.stringify(boxOf(first.place));
      const animations = lineage(first.place.elements[0] ?? null).flatMap((element) => element.getAnimations());
      return last === before && animations.every(({ playState }) => playState !== "running");
    }, SETTLING_MS);
  }
}

/** Keeps as many marks in view as fit, from the first on; failing that, the first one's answering line. */
function arrange(first: Mark, marks: Mark[]): Plan {
  const element = first.line?.startContainer.parentElement ?? (first.place.elements[0] as Element);
  const boxes = marks.map((mark) => boxOf(mark.place));
  const own = boxOf(first.place);
  // Of a card that is too tall, the words matter more than the picture.
  const words = first.line ? [first.line] : textOf(first.place).map(contentsOf);
  const line = words[0] && grow(intersect(own, union(words.map((range) => range.getBoundingClientRect()))), CLEARANCE);
  const labelled = (box: Box) => ({ ...grow(box, RING), top: box.top - CALLOUT });
  const wishes = [
    ...(highlights().length ? [] : [{ ...own, bottom: own.bottom + SECTION_START }]),
    ...boxes.map((_, left) => labelled(union(boxes.slice(0, boxes.length - left)))),
    own,
    line && hasArea(line) ? line : own,
  ];

  const screen = uncovered(own, element);
  const allowed = modestPoses();
  const lastLowPose = allowed.findLast((pose) => !pose.includes("high"));
  let best = { score: 0, fits: false, pose: "short", plan: { steps: [], box: own } as Plan };
  for (const wish of wishes) {
    best.score = -Infinity;
    // Rather than show only the line, keep as much of a large item in view as the smallest panel allows.
    for (const pose of wish === line ? [best.pose, ...allowed] : allowed) {
      // Moving up the screen is a last resort.
      if (best.fits && pose.includes("high")) break;
      setPose(pose);
      const panel = panelBox();
      const free = beside(screen, wish, panel);
      const plan = planScroll(wish, element, free);
      const seen = height(intersect(plan.box, grow(free, 1)));
      const fits = seen >= height(wish) - 1;
      // Of the poses that fit, the one that covers least of the other marks wins.
      const shift = wish.top - plan.box.top;
      const under = { ...panel, top: panel.top + shift, bottom: panel.bottom + shift };
      const score = fits ? -boxes.reduce((sum, box) => sum + area(intersect(box, under)), 0) : seen;
      if (fits === best.fits ? score > best.score + CLEARANCE : fits) best = { score, fits, pose, plan };
      // The place fills all the room that the smallest panel leaves, so moving that up would gain next to nothing.
      if (pose === lastLowPose && seen >= height(free) - 1) break;
    }
    if (best.fits) break;
  }
  setPose(best.pose);
  return best.plan;
}

/** The part of the screen above or below the panel, if the two share columns. */
function beside(screen: Box, wish: Box, panel: Box): Box {
  if (!hasArea(panel) || wish.right <= panel.left || wish.left >= panel.right) return screen;
  const above = { ...screen, bottom: Math.min(screen.bottom, panel.top - CLEARANCE) };
  const below = { ...screen, top: Math.max(screen.top, panel.bottom + CLEARANCE) };
  return height(above) > height(below) ? above : below;
}
