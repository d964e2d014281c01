// The box that the visitor types in.
import { ask, forget, stop } from "../conversation";
import { button, h } from "../dom";
import { kit } from "../kit";
import type { Search } from "../parts/search";
import { hasAsked, isReplying, save, session } from "../session";
import { loadPart, shadow } from "../shell";
import { counted, fill, t } from "../strings";
import { announce } from "./announce";
import { iconButton } from "./icons";

// Stop takes the place of Send, under the second click of a double click.
const DOUBLE_CLICK_MS = 600;

let sentAt = 0;
export let search: Search | undefined;

export const input = h("textarea", {
  role: "combobox",
  "aria-autocomplete": "list",
  "aria-expanded": "false",
  rows: 1,
  dir: "auto",
  enterkeyhint: "send",
  placeholder: t.placeholder,
  "aria-label": t.question,
  "aria-describedby": "notice",
});
const sendButton = iconButton("send", t.send, () => {
  sentAt = Date.now();
  submit();
});
const stopButton = iconButton("stop", t.stop, () => Date.now() > sentAt + DOUBLE_CLICK_MS && stop());
const problem = h("small", { class: "problem", role: "alert" });
const notice = h("span", { id: "notice" });
const forgetButton = button({}, deleteQuestions, t.forget);
/** What came of deleting the questions, until the next one is asked. */
let outcome = "";

export const composer = h(
  "div",
  { class: "composer" },
  h("div", {}, input, sendButton, stopButton),
  problem,
  h("p", {}, notice, forgetButton),
);

input.oninput = () => {
  session.unsent = input.value;
  save();
  fitInput();
  checkLength();
  search?.update();
};
input.addEventListener("input", loadSearch, { once: true });

/** If it fails to load, the box still asks. */
async function loadSearch(): Promise<void> {
  search = (await loadPart("search").catch(() => {}))?.mount(kit(), input);
  search?.update();
}

export function submit(): void {
  session.unsent = input.value;
  if (checkLength()) ask(input.value);
}

/** Says so when the text is too long. `maxlength` would cut a paste in silence. */
function checkLength(): boolean {
  const count = session.config?.maxQuestion ?? Infinity;
  // By code points, as the server counts.
  const fits = [...input.value.trim()].length <= count;
  const message = fits ? "" : fill(t.tooLong, { count });
  // An alert is read out each time that it is set.
  if (problem.textContent !== message) problem.textContent = message;
  return fits;
}

async function deleteQuestions(): Promise<void> {
  outcome = await forget().then(
    () => t.forgotten,
    () => t.down,
  );
  announce(outcome);
  input.focus();
  renderComposer();
}

function fitInput(): void {
  input.style.height = "";
  if (input.value) input.style.height = `${input.scrollHeight}px`;
}

export function renderComposer(): void {
  const { config, unsent } = session;
  if (input.value !== unsent) {
    input.value = unsent;
    fitInput();
  }
  const [shown, hidden] = isReplying() ? [stopButton, sendButton] : [sendButton, stopButton];
  if (shadow.activeElement === hidden) input.focus();
  shown.hidden = false;
  hidden.hidden = true;
  checkLength();
  if (isReplying()) outcome = "";
  const keeping = config ? (config.keepDays ? counted("kept", config.keepDays) : t.notKept) : "";
  notice.textContent = `${t.automated} ${outcome || keeping} `;
  forgetButton.hidden = !config?.keepDays || !hasAsked();
}
