// The card that carries a message to the owner. Only the visitor's click on Send makes the request.
import type { Kit } from "../kit";
import type { Failure } from "../server";
import type { Card, Turn } from "../session";
import styles from "../styles/contact.css";
import type { Letter } from "../wire";

const ID_ALREADY_USED = 409;
// The server's limit on the open card's text.
const DRAFT_LENGTH = 20_000;

let isStyled = false;

/** Adds the form and its receipt to `holder`, and returns the function that keeps them up to date. */
export function mount(kit: Kit, holder: HTMLElement, card: Card, unfolder: HTMLElement): () => void {
  const { announce, button, changed, h, save, t } = kit;
  if (!isStyled) kit.addStyles(styles);
  isStyled = true;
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
    h("small", {}, t.notBooking, ...directLinks(kit)),
    problem,
    h("div", {}, send, button({ class: "plain" }, fold, t.cancel)),
  );
  const sent = h("p", { tabindex: -1 }, t.sent);
  const copy = h("blockquote", { dir: "auto" });
  const receipt = h("div", { class: "receipt" }, sent, copy);
  holder.append(form, receipt);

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
      // Typing may go on during the request, and the receipt shows what went.
      Object.assign(card, await post(kit, card, honeypot.value), { status: "sent" });
      changed();
      sent.focus();
      announce(t.sent);
    } catch (error) {
      const failure = error as Failure;
      const reasons = { offline: t.offline, limited: t.limited, refused: failure.message, down: "", cut: "" };
      problem.textContent = `${t.notSent} ${reasons[failure.problem]}`;
    }
    send.ariaDisabled = null;
  };

  return () => {
    email.required = !card.phone.trim();
    form.hidden = card.status !== "open";
    receipt.hidden = card.status !== "sent";
    if (receipt.hidden || copy.firstChild) return;
    copy.append(card.message, h("small", {}, [card.name, card.email, card.phone].filter(Boolean).join(" · ")));
  };
}

function directLinks({ link, session, t }: Kit): (Node | string)[] {
  const links = session().config?.links ?? [];
  return links.flatMap(({ href, text }, index) => [index ? " · " : ` ${t.direct} `, link(href, [text])]);
}

async function post({ newId, request, save, session }: Kit, card: Card, website: string): Promise<Letter> {
  const { name, email, phone, message } = card;
  const letter = { name, email, phone, message, website, page: session().here?.page, thread: session().thread };
  try {
    await request("contact", { id: card.id, ...letter });
  } catch (error) {
    if ((error as Failure).status !== ID_ALREADY_USED) throw error;
    // An earlier try did arrive, and the visitor has edited the text since, so this is a second message.
    card.id = newId();
    save();
    await request("contact", { id: card.id, ...letter });
  }
  return { name, email, phone, message };
}

export interface Amendment {
  /** The open card's text, to go with a question. */
  draft: string;
  /** Brings the card down to the turn. False if that would lose text, which then stays in its own card. */
  apply(turn: Turn, given: Letter): boolean;
}

export function amend(holder: Turn): Amendment | undefined {
  const { card } = holder;
  if (!card || card.message.length > DRAFT_LENGTH) return undefined;
  const draft = card.message;
  const apply = (turn: Turn, given: Letter) => {
    if (card.status !== "open" || card.message !== draft || !keepsMostOf(draft, given.message)) return false;
    for (const field of ["name", "email", "phone"] as const) {
      if (given[field] && given[field] !== card.given?.[field]) card[field] = given[field];
    }
    holder.card = undefined;
    turn.card = Object.assign(card, { message: given.message, given });
    return true;
  };
  return { draft, apply };
}

/** Tells a changed draft from another one. Compares runs of letters, since not every script has spaces. */
function keepsMostOf(before: string, after: string): boolean {
  const pieces = before.match(/\p{L}{1,4}/gu) ?? [];
  return 2 * pieces.filter((piece) => after.includes(piece)).length >= pieces.length;
}
