// Opening the details, tabs and accordions that hide a place, without ever submitting or leaving the page.
import { lineage, parentOf, waitFor } from "../dom";
import { concealment, holders, type Place, textOf } from "./place";
import { findLine } from "./text";

// A card often hides a little, such as a tooltip. More than this share is its content, folded away.
const FOLDED_SHARE = 0.25;
const OPENING_MS = 1000;
const DISCLOSURE_NAME = /accordion|collaps|toggle|expand|faq|question|(\b|_)tab(s|link|\b)/i;
const SWITCH_NAME = /(\b|_)(tab(s|link|links|\b)|toggle|switch|filter)/i;
const CHOSEN = ".active,.is-active,.selected,.current";
// How far above a panel its switch may be, how many are tried, and how long each may take to work.
const REACH = 7;
const MOST_TRIES = 6;
const TRYING_MS = 350;
const LEAVES_PAGE = /location|submit|href|\bopen\(/;

export async function reveal(place: Place, line?: string): Promise<void> {
  const hidden = hiddenPart(place, line);
  if (!hidden) return;
  for (const element of lineage(hidden).reverse()) {
    if (!concealment(hidden)) return;
    if (element instanceof HTMLDetailsElement) element.open = true;
    if (element.getAttribute("hidden") === "until-found") {
      element.dispatchEvent(new Event("beforematch", { bubbles: true }));
      element.removeAttribute("hidden");
    }
    const control = concealment(element) && controlsOf(element).find(isSafe);
    if (control) {
      press(control);
      await waitFor(() => !concealment(element), OPENING_MS);
    }
    if (isSwitchedOff(element)) await trySwitches(element);
  }
}

/** By its own style, which is not how a fade on scrolling hides. */
function isSwitchedOff(element: Element): boolean {
  const { display, visibility } = getComputedStyle(element);
  const hasShownParent = element.parentElement?.getClientRects().length;
  return (
    (display === "none" || (visibility === "hidden" && !element.matches("[class*=anim],.wow"))) && !!hasShownParent
  );
}

/** Tabs and switches often name no panel, so the nearest are tried, and put back if none of them shows it. */
async function trySwitches(panel: Element): Promise<void> {
  const switches = nearestSwitches(panel);
  const chosen = switches.find((control) => control.matches(`[type=radio]:checked,${CHOSEN}`));
  const twins = [...(panel.parentElement?.children ?? [])].filter((other) => other.tagName === panel.tagName);
  const likeliest = switches.at(twins.indexOf(panel) - twins.length);
  const tries = [...new Set([likeliest, ...switches])].filter((control) => control && control !== chosen);
  for (const control of tries.slice(0, MOST_TRIES) as HTMLElement[]) {
    press(control);
    if (await waitFor(() => !isSwitchedOff(panel), TRYING_MS)) return;
    if (control.matches("[type=checkbox],[role=switch]")) press(control);
  }
  if (chosen && tries.length) press(chosen);
}

function nearestSwitches(panel: Element): HTMLElement[] {
  for (const around of lineage(panel).slice(1, REACH)) {
    const all = [...around.querySelectorAll<HTMLElement>("input,button,a,li,[role=tab],[role=switch]")];
    const found = all.filter((control) => !panel.contains(control) && isSwitch(control) && isSafe(control));
    if (found.length || around.matches("section")) return found;
  }
  return [];
}

function isSwitch(control: HTMLElement): boolean {
  const near = lineage(control).slice(0, 3);
  const isNamed = near.some((element) => SWITCH_NAME.test(`${element.getAttribute("class")} ${element.id}`));
  if (control.matches("[role=tab],[role=switch],[type=radio]")) return true;
  if (control.matches("input")) return isNamed && control.matches("[type=checkbox]");
  // One of a row of which one is chosen. Any other button in a tab's panel might buy or delete.
  const isInRow = near.slice(1).some((row) => [...row.querySelectorAll(CHOSEN)].some((one) => isLike(one, control)));
  return !control.querySelector("a,button,input") && (isInRow || (control.matches("button") && saysItOpens(control)));
}

function isLike(chosen: Element, control: Element): boolean {
  const isBeside = (other: Element) => other !== control && other.parentElement === control.parentElement;
  const isCousin = control.parentElement?.matches("li") && chosen.closest("li")?.parentElement?.contains(control);
  return chosen === control || (chosen.tagName === control.tagName && isBeside(chosen)) || !!isCousin;
}

function saysItOpens(control: Element): boolean {
  return /more|toggle|expand|(\b|_)tab/i.test(`${control.className} ${control.id} ${control.getAttribute("onclick")}`);
}

function hiddenPart(place: Place, line = ""): Element | undefined {
  const nodes = textOf(place);
  const answer = findLine(nodes, line)?.endContainer.parentElement;
  if (answer && concealment(answer)) return answer;
  const hidden = holders(place).filter(concealment);
  const length = (some: Text[]) => some.reduce((sum, node) => sum + node.data.trim().length, 0);
  const hiddenText = nodes.filter((node) => hidden.includes(parentOf(node) as Element));
  return length(hiddenText) >= FOLDED_SHARE * length(nodes) ? hidden.at(-1) : undefined;
}

/** Only controls that say that they disclose something: any other button might buy or delete. */
function controlsOf(panel: Element): HTMLElement[] {
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const id = CSS.escape(panel.id);
  const targeting = `[aria-controls~="${id}"],[data-bs-target="#${id}"],[data-target="#${id}"]`;
  const mentioning = `[href="#${id}"],[onclick*="'${id}'"],[data-tab="${id}"]`;
  const label = CSS.escape(panel.getAttribute("aria-labelledby") ?? "");
  const before = panel.previousElementSibling;
  // One that names its panel, as a menu's button does, is not for whatever happens to follow it.
  const beside = (before ? [...before.querySelectorAll("button,a,[aria-expanded]"), before] : []).filter(
    (control) => !control.matches("[aria-controls],[data-target],[data-bs-target]"),
  );
  const carousel = panel.matches(".carousel-inner>*") ? panel.closest(".carousel") : null;
  const slide = [...(panel.parentElement?.children ?? [])].indexOf(panel);
  return [
    ...(id ? all(targeting) : []),
    ...all(`[data-bs-slide-to="${slide}"],[data-slide-to="${slide}"]`).filter((dot) => carousel?.contains(dot)),
    // A one-page site's menu swaps its sections like tabs.
    ...(id && concealment(panel) === "folded" ? all(`a[href="#${id}"]`) : []),
    ...(label ? all(`[role=tab][id="${label}"]`) : []),
    ...([...(id ? all(mentioning) : []), ...beside] as HTMLElement[]).filter(saysItDiscloses),
  ];
}

function saysItDiscloses(control: HTMLElement): boolean {
  if (control.matches("[aria-expanded],[role=tab],[data-toggle],[data-bs-toggle]")) return true;
  // An accordion made of style sheets alone keeps its state in a checkbox that belongs to no form.
  if (control instanceof HTMLLabelElement) return !!control.control?.matches("input:not(:checked,form *,[form])");
  // A link or a button has to say so itself. A plain heading does nothing unless a script made it a control.
  const named = control.matches("a,button") ? [control] : lineage(control).slice(0, 2);
  return named.some((element) => DISCLOSURE_NAME.test(element.getAttribute("class") ?? ""));
}

function isSafe(control: HTMLElement): boolean {
  const link = control.closest("a[href]")?.getAttribute("href");
  const field = control.closest<HTMLButtonElement>("button,input");
  return (
    control instanceof HTMLElement &&
    // On a phone the menu is folded away itself, and a styled switch hides its input.
    (!concealment(control) || control.matches("nav a,input")) &&
    !control.matches("[aria-expanded=true],[data-dismiss],[data-bs-dismiss]") &&
    (!link || /^#(?![/!])|^javascript:(void\(0\))?;?$/.test(link)) &&
    !(field?.form && field.type !== "button") &&
    !LEAVES_PAGE.test(control.getAttribute("onclick") ?? "")
  );
}

/** The control's own script could still submit or navigate, so both are refused while it runs. */
function press(control: HTMLElement): void {
  const pressing = new AbortController();
  const options = { capture: true, signal: pressing.signal };
  const refuse = (event: Event) => event.preventDefault();
  addEventListener("submit", refuse, options);
  (window as { navigation?: EventTarget }).navigation?.addEventListener("navigate", refuse, options);
  if (control.closest("a")) addEventListener("click", refuse, options);
  control.click();
  pressing.abort();
}
