// One question with its answer, its pills, its sources and its thumbs.
import { ask, rate } from "../conversation";
import { button, h } from "../dom";
import { replay } from "../moves/queue";
import { isReplying, type Move, session, type Turn } from "../session";
import { t } from "../strings";
import { announce } from "./announce";
import { cardView } from "./card";
import { describe } from "./describe";
import { iconButton } from "./icons";
import { focusChat } from "./log";
import { renderMarkdown } from "./markdown";
import { followCitation, offerLink, sourceLinks } from "./places";

export interface TurnView {
  element: HTMLElement;
  answer: HTMLElement;
  render(): void;
  spoken(): string;
}

export function turnView(turn: Turn): TurnView {
  const reply = h("div", { class: "reply", dir: "auto" });
  const offers = h("div", { class: "choices" });
  const pills = h("div", { class: "pills" });
  const card = h("div");
  const note = h("span");
  const retry = button({ class: "plain" }, again, t.retry);
  const status = h("p", { class: "status" }, note, retry);
  const sources = h("p", { class: "sources" });
  const up = iconButton("thumb", t.helpful, () => rate(turn, "up"));
  const down = iconButton("thumb", t.unhelpful, () => rate(turn, "down"));
  const footer = h("div", { class: "footer" }, sources, up, down);
  const answer = h("div", { class: "answer" }, reply, offers, pills, card, status, footer);
  const question = h("p", { class: "question", dir: "auto" }, h("span", { class: "unseen" }, t.you), turn.question);
  let written = "";
  let renderCard: (() => void) | undefined;

  reply.onclick = (event) => followCitation(event, turn);

  function again(): void {
    focusChat();
    ask(turn.question);
  }

  function render(): void {
    if (written !== turn.reply) reply.replaceChildren(...renderMarkdown(turn.reply));
    written = turn.reply;
    if (turn.offers && !offers.firstChild && !isReplying(turn)) {
      // Beside an answer that has its own place, these are only further reading.
      if (turn.kind === "answered" && turn.moves.length) {
        offers.append(h("small", {}, t.seeAlso));
        footer.after(offers);
      }
      offers.append(...turn.offers.map((item) => offerLink(item, turn)));
    }
    if (!sources.firstChild) sources.append(...sourceLinks(turn));
    if (turn.card) {
      renderCard ??= cardView(card, turn, turn.card);
      renderCard();
    } else card.replaceChildren();
    for (const [index, move] of turn.moves.entries()) renderPill(pills, index, move);

    const message = statusMessage(turn);
    if (turn.status === "waking" && note.textContent !== message) announce(message);
    note.textContent = message;
    status.hidden = turn.status === "done" || (turn.status === "waiting" && !!turn.reply);
    status.dataset.status = turn.status;
    retry.hidden = isReplying(turn) || turn !== session.turns.at(-1);
    footer.hidden = turn.status !== "done" || turn.kind === "search";
    // Its "nothing is sent until you press Send" no longer holds once the card, here or further down, has gone.
    const cardAt = session.turns.slice(session.turns.indexOf(turn)).find((other) => other.card);
    reply.hidden = turn.kind === "drafted" && cardAt?.card?.status === "sent";
    up.ariaPressed = `${turn.rating === "up"}`;
    down.ariaPressed = `${turn.rating === "down"}`;
  }

  return {
    element: h("div", { class: "turn" }, question, answer),
    answer,
    render,
    // biome-ignore lint/performance/useDomNodeTextContent: textContent would run paragraphs together.
    spoken: () => `${reply.innerText} ${note.textContent}`.trim(),
  };
}

function statusMessage({ status, reason }: Turn): string {
  if (status === "done") return "";
  return status === "refused" ? (reason ?? t.down) : t[status];
}

/** Pills are updated in place, so that one which has the focus keeps it. */
function renderPill(pills: HTMLElement, index: number, move: Move): void {
  const pill = (pills.children[index] ?? pills.appendChild(h("button", { type: "button" }))) as HTMLElement;
  pill.onclick = () => {
    if (move.stops) move.stop ??= 0;
    replay(move);
  };
  pill.className = move.status;
  pill.textContent = `${t.arrow} ${describe(move)}`;
}
