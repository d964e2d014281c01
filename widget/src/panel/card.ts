// A turn's message to the owner: a button while it is folded, and the card's own script once it is opened.
import { openCard } from "../conversation";
import { button } from "../dom";
import { kit } from "../kit";
import { replay } from "../moves/queue";
import { type Card, changed, type Turn } from "../session";
import { loadPart } from "../shell";
import { t } from "../strings";
import { setPose } from "./pose";

/** Fills `holder`, and returns the function that keeps it up to date. */
export function cardView(holder: HTMLElement, turn: Turn, card: Card): () => void {
  const unfolder = button({ class: "plain" }, unfold, t.write);
  let loading: Promise<void> | undefined;
  let renderForm: (() => void) | undefined;

  async function unfold(): Promise<void> {
    openCard(turn);
    const move = turn.moves.find((other) => other.letter);
    if (move && card.status === "folded") replay(move);
    setPose("");
    changed();
    await loading;
    holder.querySelector("textarea")?.focus();
    holder.querySelector("form")?.scrollIntoView({ block: "nearest" });
  }

  async function load(): Promise<void> {
    try {
      const { mount } = await loadPart("contact");
      if (turn.card) renderForm = mount(kit(), holder, card, unfolder);
      changed();
    } catch {
      // The button stays, and tries again.
      loading = undefined;
      if (card.status === "open") card.status = "folded";
      unfolder.hidden = card.status === "sent";
    }
  }

  holder.append(unfolder);
  return () => {
    unfolder.hidden = card.status !== "folded" || turn.moves.some((move) => move.letter && move.status !== "missing");
    if (card.status !== "folded") loading ??= load();
    renderForm?.();
  };
}
