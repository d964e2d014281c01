// Links to places on the site. They are real links, which a plain click turns into a move.
import { type Child, h, shorten } from "../dom";
import { urlOf } from "../moves/address";
import { replay } from "../moves/queue";
import type { Move, Turn } from "../session";
import { t } from "../strings";
import { type Item, nameOf } from "../wire";
import { link } from "./markdown";

const NAME_LENGTH = 70;

export function offerLink(item: Item, turn: Turn): HTMLElement {
  return placeLink(item, turn, summary(item));
}

export function summary(item: Item): HTMLElement {
  const name = nameOf(item);
  // Several items can share a heading, so their first words tell them apart.
  const detail = [item.pageTitle, ...item.text.split("\n")].filter((part) => part && part !== name).join(" · ");
  return h("span", { class: "place" }, shorten(name, NAME_LENGTH), h("small", {}, shorten(detail, NAME_LENGTH)));
}

export function sourceLinks(turn: Turn): (Node | string)[] {
  const named = new Map<string, Item>();
  for (const item of turn.sources ?? []) {
    const name = shorten(item.source || trail(item) || nameOf(item), NAME_LENGTH);
    if (!named.has(name)) named.set(name, item);
  }
  return [...named].flatMap(([name, item], index) => [
    index ? ", " : `${t.source} `,
    item.page ? placeLink(item, turn, name) : link(item.sourceUrl ?? "", [name]),
  ]);
}

function trail({ pageTitle, sectionTitle }: Item): string {
  return [...new Set([pageTitle, sectionTitle])].filter(Boolean).join(" › ");
}

function placeLink(item: Item, turn: Turn, content: Child): HTMLElement {
  const url = urlOf(item.page ?? "/");
  url.hash ||= item.locator?.id ?? /^#[\w-]+/.exec(`${item.locator?.paths}`)?.[0] ?? "";
  const anchor = h("a", { href: url.href, dir: "auto" }, content);
  anchor.onclick = (event) => goTo(event, item, turn);
  return anchor;
}

/** For a click anywhere in a reply. Without its item, a citation is a plain link to the page. */
export function followCitation(event: MouseEvent, turn: Turn): void {
  const item = turn.cites?.[Number((event.target as Element).closest("a")?.dataset.cite) - 1];
  if (item?.page) goTo(event, item, turn);
}

function goTo(event: MouseEvent, item: Item, turn: Turn): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  const known = turn.moves.find((move) => move.items?.[0]?.id === item.id);
  const move: Move = known ?? { status: "held", page: item.page ?? "/", title: item.pageTitle, items: [item] };
  // Citations share one pill, or a long list would grow one for each entry.
  move.cited ??= !known && turn.cites?.includes(item);
  if (!known) turn.moves = [...turn.moves.filter((other) => !(move.cited && other.cited)), move];
  replay(move);
}
