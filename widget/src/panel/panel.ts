// The panel: its header, and opening and closing it.
import { loadConfig, loadSuggestions } from "../config";
import { startOver } from "../conversation";
import { emit, h, icon } from "../dom";
import { kit } from "../kit";
import { currentPage, urlOf } from "../moves/address";
import { dismissHighlights } from "../moves/highlight";
import { stopMoving } from "../moves/queue";
import { keepHighlightsInView } from "../moves/stage";
import { patiently } from "../server";
import { allMoves, changed, onChange, runningTour, session } from "../session";
import { loadPart, shadow, shell } from "../shell";
import { t } from "../strings";
import { announcer } from "./announce";
import { composer, input, renderComposer } from "./composer";
import { ICONS, iconButton } from "./icons";
import { focusChat, log } from "./log";
import { setPose } from "./pose";
import { renderTranscript } from "./transcript";

const { frame, launcher, look } = shell;
const name = look.name || t.guide;
const avatar = h("span", { class: "avatar", "aria-hidden": "true" });

const header = h(
  "div",
  { class: "header" },
  avatar,
  h("h2", { dir: "auto" }, name),
  iconButton("expand", t.expand, () => {
    setPose("");
    log.focus();
  }),
  iconButton("restart", t.restart, () => {
    startOver();
    open();
  }),
  iconButton("close", t.close, close),
);
const panel = h("div", { class: "panel", role: "dialog", "aria-label": name }, header, log, composer);
let hasTourBar = false;

export function open(): void {
  const wasOpen = session.open;
  session.open = true;
  setPose("");
  changed();
  focusChat();
  if (!wasOpen) emit("open");
  greet();
}

export function close(): void {
  if (!session.open) return;
  const hadFocus = shadow.activeElement;
  session.open = false;
  letGo();
  if (hadFocus) launcher.focus();
  emit("close");
}

/** Ends the tour and every other move. */
function letGo(): void {
  for (const move of allMoves()) move.stop = undefined;
  stopMoving();
  dismissHighlights();
  changed();
}

async function loadTourBar(): Promise<void> {
  hasTourBar = true;
  const part = await loadPart("tour").catch(() => {});
  hasTourBar = !!part;
  part?.mount(kit(), composer, runningTour, () => {
    letGo();
    focusChat();
  });
}

/** A failure here needs no message: the visitor can still type, and a question reports its own. */
function greet(): void {
  const load = async () => {
    await loadConfig(!session.turns.length);
    if (!session.turns.length || !session.suggestions) await loadSuggestions(currentPage());
  };
  patiently(load, new AbortController().signal).catch(() => {});
}

function render(): void {
  panel.hidden = !session.open;
  launcher.hidden = session.open;
  if (session.config && !avatar.firstChild) avatar.append(portrait());
  if (runningTour() && !hasTourBar) loadTourBar();
  renderComposer();
  renderTranscript();
}

function portrait(): Node | string {
  if (!look.avatar.includes("/")) return look.avatar || icon(ICONS.compass);
  return h("img", { alt: "", src: /^https?:/.test(look.avatar) ? look.avatar : `${urlOf(look.avatar)}` });
}

export function mountPanel(): void {
  frame.append(panel, announcer);
  onChange(render);
  render();
  if (session.open) greet();
  if (session.open && session.unsent) input.focus();

  keepHighlightsInView();
}
