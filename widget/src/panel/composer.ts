// The box that the visitor types in.
import { ask, forget, stop } from "../conversation";
import { button, h } from "../dom";
import { hasAsked, isReplying, save, session } from "../session";
import { shadow } from "../shell";
import { t } from "../strings";
import { announce } from "./announce";
import { iconButton } from "./icons";

export const input = h("textarea", {
  rows: 1,
  dir: "auto",
  enterkeyhint: "send",
  placeholder: t.placeholder,
  "aria-label": t.question,
  "aria-describedby": "notice",
});
const sendButton = iconButton("send", t.send, submit);
const stopButton = iconButton("stop", t.stop, stop);
const notice = h("span", { id: "notice" });
const forgetButton = button({}, deleteQuestions, t.forget);
/** What came of deleting the questions, until the next one is asked. */
let outcome = "";

export const composer = h(
  "div",
  { class: "composer" },
  h("div", {}, input, sendButton, stopButton),
  h("p", {}, notice, forgetButton),
);

input.oninput = () => {
  session.unsent = input.value;
  save();
  fitInput();
};

export function submit(): void {
  session.unsent = input.value;
  ask(input.value);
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
  if (config) input.maxLength = config.maxQuestion;
  if (isReplying()) outcome = "";
  const keeping = config ? (config.keepDays ? t.kept(config.keepDays) : t.notKept) : "";
  notice.textContent = `${t.automated} ${outcome || keeping} `;
  forgetButton.hidden = !config?.keepDays || !hasAsked();
}
