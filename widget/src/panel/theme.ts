// The widget is dark on a dark page. It judges by the page's text, since any element or picture may be the background.
import { h, parentOf } from "../dom";
import { textNodes } from "../page/text";
import { onChange, save, session } from "../session";
import { shell } from "../shell";

const MIDDLE_GREY = 128;
const SAMPLES = 200;

/** The theme is chosen as the panel opens. It then stays from page to page, unless a page switches its own mode. */
export function followHostTheme(): void {
  const { frame, look } = shell;
  frame.dataset.theme = look.theme;
  if (look.theme !== "auto") return;
  let [address, seen] = ["", ""];

  function update(maySwitch?: boolean): void {
    if (!session.open) session.theme = undefined;
    else {
      const now = pageTheme();
      const hasSwitched = maySwitch && address === location.href && now !== seen;
      if (hasSwitched || !session.theme || !session.turns.length) session.theme = now;
      [address, seen] = [location.href, now];
    }
    frame.dataset.theme = session.theme ?? "light";
    save();
  }

  const switched = () => update(document.readyState === "complete");
  const observer = new MutationObserver(switched);
  for (const element of [document.documentElement, document.body]) {
    observer.observe(element, { attributes: true, childList: true });
    element.addEventListener("transitionend", (event) => event.target === element && switched());
  }
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", switched);
  addEventListener("load", () => update());
  // An app may draw its page late, so the end of a move takes a new look.
  addEventListener("showround:move", () => update());
  onChange(() => (session.open !== !!session.theme || frame.dataset.theme !== session.theme) && update());
  update();
}

/** Of the whole page, so that a dark banner or footer does not decide. */
function pageTheme(): string {
  const nodes = textNodes(document.body);
  const step = Math.ceil(nodes.length / SAMPLES);
  let lightness = isLight(document.body) ? 1 : -1;
  for (const node of nodes.filter((_, index) => index % step === 0)) {
    const element = parentOf(node) as Element;
    if (element.getClientRects().length) lightness += node.data.trim().length * (isLight(element) ? 1 : -1);
  }
  return lightness > 0 ? "dark" : "light";
}

const canvas = h("canvas", { width: 1, height: 1 }).getContext("2d", { willReadFrequently: true });

/** Whether its text is. A canvas reads every way of writing a colour. */
function isLight(element: Element): boolean {
  if (!canvas) return false;
  canvas.clearRect(0, 0, 1, 1);
  canvas.fillStyle = getComputedStyle(element).color;
  canvas.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = canvas.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.6 * green + 0.1 * blue > MIDDLE_GREY;
}
