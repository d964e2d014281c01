// The bar that steers a tour.
import type { Kit } from "../kit";
import type { Move } from "../session";
import styles from "../styles/tour.css";
import { nameOf } from "../wire";

export function mount(kit: Kit, composer: Element, runningTour: () => Move | undefined, finish: () => void): void {
  const { h, iconButton, t } = kit;
  const count = h("small");
  const title = h("strong", { dir: "auto" });
  const previous = iconButton("previous", t.previous, () => step(-1));
  const next = iconButton("next", t.next, () => step(1));
  const bar = h(
    "div",
    { class: "tour", role: "group", "aria-label": t.tour },
    h("p", {}, count, title),
    previous,
    next,
    iconButton("close", t.endTour, finish),
  );

  function step(by: number): void {
    const tour = runningTour();
    const stop = (tour?.stop ?? 0) + by;
    if (!tour?.stops?.[stop]) return;
    tour.stop = stop;
    tour.steered = true;
    kit.replay(tour);
  }

  function render(): void {
    const { stops = [], stop = 0, status } = runningTour() ?? {};
    const item = stops[stop];
    bar.hidden = !item;
    if (!item) return;
    const step = kit.fill(t.step, { stop: stop + 1, stops: stops.length });
    count.textContent = `${step} · ${status === "missing" ? t.missing : item.pageTitle}`;
    title.textContent = nameOf(item);
    // Not `disabled`, which would drop the focus at the last stop.
    previous.ariaDisabled = `${stop === 0}`;
    next.ariaDisabled = `${stop === stops.length - 1}`;
  }

  kit.addStyles(styles);
  composer.before(bar);
  kit.onChange(render);
  render();
  // A page load between two stops must not cost the keyboard its place.
  if (runningTour()?.steered && !composer.matches(":focus-within")) next.focus();
}
