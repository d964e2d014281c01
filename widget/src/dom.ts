// Building DOM without markup strings, which keeps all text inert and satisfies Trusted Types.

type Attributes = Record<string, string | number | boolean | undefined>;
export type Child = Node | string | false | undefined;

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : `${value}`);
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

export function button(attributes: Attributes, onClick: () => void, ...children: Child[]): HTMLButtonElement {
  const element = h("button", { type: "button", ...attributes }, ...children);
  element.onclick = onClick;
  return element;
}

export function icon(outline: string): SVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", outline);
  return svg;
}

/** A constructed sheet, because a strict Content-Security-Policy refuses style elements. */
export function addStyles(root: DocumentOrShadowRoot, css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets.push(sheet);
  return sheet;
}

/** Tells the host page. False means that a listener called `preventDefault`. */
export function emit(name: string, detail?: object): boolean {
  return document.dispatchEvent(new CustomEvent(`showround:${name}`, { detail, bubbles: true, cancelable: true }));
}

export function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** The first truthy result, or the last one when time is up. */
export async function waitFor<Result>(check: () => Result | Promise<Result>, milliseconds: number): Promise<Result> {
  const deadline = Date.now() + milliseconds;
  for (;;) {
    const result = await check();
    if (result || Date.now() > deadline) return result;
    await sleep(60);
  }
}

/** The element and those around it, innermost first, without the body and the root. */
export function lineage(element: Element | null): Element[] {
  const found = [];
  for (let at = element; at && at !== document.body && parentOf(at); at = parentOf(at)) found.push(at);
  return found;
}

/** As it is drawn: the top of a shadow root has its host for a parent. */
export function parentOf({ parentNode, parentElement }: Node): Element | null {
  return parentNode instanceof ShadowRoot ? parentNode.host : parentElement;
}

export function shorten(text: string, length: number): string {
  const characters = [...text];
  return characters.length > length
    ? `${characters
        .slice(0, length - 1)
        .join("")
        .trimEnd()}…`
    : text;
}
