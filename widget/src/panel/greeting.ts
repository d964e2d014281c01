// The guide's first words, and the suggested questions, which stay at the end of the log until they are used.
import { ask } from "../conversation";
import { button, h, icon } from "../dom";
import { allMoves, isReplying, runningTour, session } from "../session";
import { shell } from "../shell";
import { fill, t } from "../strings";
import { ICONS } from "./icons";
import { focusChat } from "./log";

const hello = h("p", { dir: "auto" });
const namePrompt = h("p", {}, t.askName);

export const starters = h("div", { class: "choices starters" });
export const greeting = h("div", { class: "greeting" }, hello, namePrompt);

let listed = "";

export function renderGreeting(): void {
  const { config, suggestions = [], turns } = session;
  const names = { name: shell.look.name, site: config?.site || location.hostname };
  hello.textContent = config?.greeting || fill(names.name ? t.helloNamed : t.hello, names);
  namePrompt.hidden = !config?.askName;
  starters.hidden = isReplying() || !!runningTour() || turns.at(-1)?.card?.status === "open";

  const hasToured = allMoves().some((move) => move.stops);
  const all = config?.tour && !hasToured ? [t.showMeAround, ...suggestions] : suggestions;
  const questions = all.filter((question) => !turns.some((turn) => turn.question === question));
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
