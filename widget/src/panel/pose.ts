// The panel's size and corner. It gives up room only while that keeps a highlight in view.
import type { Box } from "../page/place";
import { runningTour } from "../session";
import { shadow, shell } from "../shell";

/** Least disturbing first. The style sheet gives each word its meaning. */
const POSES = ["", "narrow", "short", "across", "narrow across", "short across", "short high", "short high across"];

/** During a tour the panel keeps its side, or Next would jump away from under the pointer. */
export function poses(): string[] {
  return POSES.filter((pose) => !(runningTour() && pose.includes("across")));
}

export function setPose(pose: string): void {
  shell.frame.dataset.pose = pose;
}

export function isShort(): boolean {
  return shell.frame.matches("[data-pose~=short]");
}

export function panelBox(): Box {
  return (shadow.querySelector(".panel") as Element).getBoundingClientRect();
}
