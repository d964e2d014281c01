// Search as you type: the places that match a few words, as the list of the ARIA combobox pattern.
import type { Kit } from "../kit";
import styles from "../styles/search.css";
import type { Item } from "../wire";

// Keys that come faster than this cause one search.
const PAUSE_MS = 40;
// Up to four words on one line. More, or a question mark, is a sentence for the guide.
const SEARCH = /^(?=.{2,60}$)[^\s?？¿؟。]+([ \u3000]+[^\s?？¿؟。]+){0,3}$/;

export interface Search {
  /** The text in the box has changed. */
  update(): void;
  /** True if the key was meant for the list. */
  press(event: KeyboardEvent): boolean;
}

export function mount(kit: Kit, input: HTMLTextAreaElement): Search {
  const { h, t } = kit;
  const list = h("div", { id: "places", role: "listbox", "aria-label": t.places, tabindex: -1, hidden: true });
  let items: Item[] = [];
  let chosen = -1;
  /** What the list is wanted for. An answer to anything else is stale. */
  let wanted = "";
  let timer = 0;

  function update(): void {
    const text = input.value.trim();
    if (!SEARCH.test(text) || !input.matches(":focus")) {
      close();
      return;
    }
    wanted = text;
    choose(-1);
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const query = new URLSearchParams({ q: text, page: kit.currentPage() });
      // A failure needs no message, since Enter still asks the guide.
      const found = await kit
        .request(`search?${query}`)
        .then((response) => response.json())
        .catch(() => {});
      if (text === wanted) show(found?.items ?? []);
    }, PAUSE_MS);
  }

  function show(found: Item[]): void {
    const id = items[chosen]?.id;
    if (found.length && list.hidden) kit.announce(`${t.places}: ${found.length}`);
    items = found;
    list.replaceChildren(...found.map(option));
    list.hidden = !found.length;
    input.ariaExpanded = `${!list.hidden}`;
    choose(found.findIndex((item) => item.id === id));
  }

  function option(item: Item, index: number): HTMLElement {
    const element = h("div", { id: `place-${index}`, role: "option", dir: "auto" }, kit.summary(item));
    element.onclick = () => kit.visit(item, input.value.trim());
    return element;
  }

  function choose(index: number): void {
    chosen = index;
    const options = [...list.children];
    for (const each of options) each.ariaSelected = `${each === options[index]}`;
    input.setAttribute("aria-activedescendant", options[index]?.id ?? "");
    (options[index] ?? options[0])?.scrollIntoView({ block: "nearest" });
  }

  function close(): void {
    clearTimeout(timer);
    wanted = "";
    show([]);
  }

  function press({ key, shiftKey }: KeyboardEvent): boolean {
    if (list.hidden && key === "ArrowDown") update();
    if (list.hidden || shiftKey) return false;
    const step = { ArrowDown: 1, ArrowUp: items.length }[key];
    // The box itself is one of the stops, so the arrows can lead back to asking.
    if (step) choose(((chosen + 1 + step) % (items.length + 1)) - 1);
    else if (key === "Escape") close();
    else if (key === "Enter" && chosen >= 0) (list.children[chosen] as HTMLElement).click();
    else return false;
    return true;
  }

  kit.addStyles(styles);
  input.closest(".composer")?.before(list);
  input.setAttribute("aria-controls", list.id);
  input.onblur = close;
  // The focus stays in the box, and a phone's keyboard stays up.
  list.onmousedown = (event) => event.preventDefault();
  kit.onChange(() => input.value || close());
  return { update, press };
}
