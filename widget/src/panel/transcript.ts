// The conversation so far, kept scrolled to the start of the newest answer.
import { dismissHighlights } from "../moves/highlight";
import { willLoadPage } from "../moves/queue";
import { allMoves, isReplying, save, session, type Turn } from "../session";
import { announce } from "./announce";
import { greeting, renderGreeting, starters } from "./greeting";
import { follow, log, scrollTo } from "./log";
import { isShort } from "./pose";
import { type TurnView, turnView } from "./turn";

const views = new Map<Turn, TurnView>();

log.append(greeting, starters);
new ResizeObserver(showNewest).observe(log);

export function renderTranscript(): void {
  renderGreeting();
  for (const [turn, view] of views) {
    if (session.turns.includes(turn)) continue;
    view.element.remove();
    views.delete(turn);
  }
  for (const turn of session.turns) {
    let view = views.get(turn);
    if (!view) {
      view = turnView(turn);
      views.set(turn, view);
      starters.before(view.element);
      follow();
    }
    view.render();
    conclude(turn, view);
  }
  showNewest();
}

/** Once for each turn, when it has ended. An answer that leads to another page is read out there. */
function conclude(turn: Turn, view: TurnView): void {
  const isLeaving = allMoves().some((move) => move.status === "loading" || willLoadPage(move));
  if (turn.announced || isReplying(turn) || isLeaving) return;
  turn.announced = true;
  save();
  announce(view.spoken());
  // The last answer's highlight would seem to belong to this one.
  if (!turn.moves.length) dismissHighlights();
}

function showNewest(): void {
  const turn = session.turns.at(-1);
  const view = turn && views.get(turn);
  if (view) scrollTo(isShort() || turn.card?.status === "open" ? view.answer : view.element);
}
