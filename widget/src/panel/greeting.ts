// The guide's first words, and questions to start with.
import { ask } from "../conversation";
import { button, h, icon } from "../dom";
import { session } from "../session";
import { shell } from "../shell";
import { fill, t } from "../strings";
import { ICONS } from "./icons";
import { focusChat } from "./log";

const hello = h("p", { dir: "auto" });
const namePrompt = h("p", {}, t.askName);
const starters = h("div", { class: "choices" });

export const greeting = h("div", { class: "greeting" }, hello, namePrompt, starters);

let listed = "";

export function renderGreeting(): void {
  const { config, suggestions = [], turns } = session;
  const names = { name: shell.look.name, site: config?.site || location.hostname };
  hello.textContent = config?.greeting || fill(names.name ? t.helloNamed : t.hello, names);
  namePrompt.hidden = !config?.askName;
  starters.hidden = turns.length > 0;

  const questions = config?.tour ? [t.showMeAround, ...suggestions] : suggestions;
  if (listed === `${questions}`) return;
  listed = `${questions}`;
  starters.replaceChildren(...questions.map(starter));
}

function starter(question: string): HTMLElement {
  const choose = () => {
    // The button is about to go.
    focusChat();
    ask(question);
  };
  return button({ dir: "auto" }, choose, question === t.showMeAround && icon(ICONS.compass), question);
}
