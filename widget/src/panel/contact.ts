// The card that carries a message to the owner. Only the visitor's click on Send makes the request.
import { openCard } from "../conversation";
import { button, h } from "../dom";
import { replay } from "../moves/queue";
import { asFailure, request } from "../server";
import { type Card, changed, newId, save, session, type Turn } from "../session";
import { t } from "../strings";
import type { Letter } from "../wire";
import { announce } from "./announce";
import { link } from "./markdown";
import { setPose } from "./pose";

const ID_ALREADY_USED = 409;

/** Fills `holder`, and returns the function that keeps it up to date. */
export function contactCard(holder: HTMLElement, turn: Turn, card: Card): () => void {
  const field = (name: keyof Letter, control: HTMLInputElement | HTMLTextAreaElement) => {
    Object.assign(control, { name, dir: "auto", value: card[name] });
    control.oninput = () => {
      card[name] = control.value;
      save();
    };
    return h("label", {}, t[name], control);
  };
  // No field has `maxlength`, which would cut a paste in silence: the server names a field that is too long.
  const email = h("input", { type: "email", autocomplete: "email" });
  const message = h("textarea", { rows: 3, required: true });
  // People never see this field; robots fill in everything.
  const honeypot = h("input", { name: "website", hidden: true, tabindex: -1, autocomplete: "off" });
  const problem = h("p", { class: "problem", role: "alert" });
  const send = h("button", { class: "primary" }, t.send);
  const form = h(
    "form",
    { class: "card", "aria-label": t.write },
    field("message", message),
    field("name", h("input", { autocomplete: "name" })),
    field("phone", h("input", { type: "tel", autocomplete: "tel" })),
    field("email", email),
    honeypot,
    h("small", {}, t.notBooking, ...directLinks()),
    problem,
    h("div", {}, send, button({ class: "plain" }, fold, t.cancel)),
  );
  const unfolder = button({ class: "plain" }, unfold, t.write);
  const receipt = h("p", { class: "receipt", tabindex: -1 }, t.sent);
  holder.append(unfolder, form, receipt);

  function unfold(): void {
    openCard(turn);
    const move = turn.moves.find((other) => other.letter);
    if (move && card.status === "folded") replay(move);
    setPose("");
    changed();
    message.focus();
    form.scrollIntoView({ block: "nearest" });
  }

  function fold(): void {
    card.status = "folded";
    changed();
    unfolder.focus();
  }

  form.oninput = () => {
    email.required = !card.phone.trim();
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (send.ariaDisabled) return;
    send.ariaDisabled = "true";
    problem.textContent = "";
    try {
      await post(card, honeypot.value);
      card.status = "sent";
      changed();
      receipt.focus();
      announce(t.sent);
    } catch (error) {
      const failure = asFailure(error);
      const reasons = { offline: t.offline, limited: t.limited, refused: failure.message, down: "", cut: "" };
      problem.textContent = `${t.notSent} ${reasons[failure.problem]}`;
    }
    send.ariaDisabled = null;
  };

  return () => {
    email.required = !card.phone.trim();
    unfolder.hidden = card.status !== "folded" || turn.moves.some((move) => move.letter && move.status !== "missing");
    form.hidden = card.status !== "open";
    receipt.hidden = card.status !== "sent";
  };
}

function directLinks(): (Node | string)[] {
  const links = session.config?.links ?? [];
  return links.flatMap(({ href, text }, index) => [index ? " · " : ` ${t.direct} `, link(href, [text])]);
}

async function post(card: Card, website: string): Promise<void> {
  const { name, email, phone, message } = card;
  const letter = { name, email, phone, message, website, page: session.here?.page, thread: session.thread };
  try {
    await request("contact", { id: card.id, ...letter });
  } catch (error) {
    if (asFailure(error).status !== ID_ALREADY_USED) throw error;
    // An earlier try did arrive, and the visitor has edited the text since, so this is a second message.
    card.id = newId();
    save();
    await request("contact", { id: card.id, ...letter });
  }
}
