// Finding words in the page, whatever elements and white space lie between them.

// At least what the server leaves out of a locator's quotes.
export const WHITE_SPACE = /[\s\p{Cc}]/gu;
export const NOT_WORDS = /[^\p{L}\p{N}]/gu;

/** In the order in which they are drawn, through open shadow roots and their slots. */
export function textNodes(root: Node): Text[] {
  if (root instanceof Text) return root.data.trim() ? [root] : [];
  if (!(root instanceof Element) || root.matches("script,style,noscript,showround-guide")) return [];
  const slotted = root instanceof HTMLSlotElement ? root.assignedNodes() : [];
  return (slotted.length ? slotted : [...(root.shadowRoot ?? root).childNodes]).flatMap(textNodes);
}

/** The text of some nodes without the ignored characters, and the way from a stretch of it back to the page. */
export class Squeezed {
  readonly text: string;
  readonly #pieces: string[];

  constructor(
    readonly nodes: Text[],
    readonly ignored = WHITE_SPACE,
  ) {
    this.#pieces = nodes.map((node) => node.data.replace(ignored, ""));
    this.text = this.#pieces.join("");
  }

  range(from: number, to: number): Range {
    const range = new Range();
    const [last, lastOffset] = this.#point(to - 1);
    range.setStart(...this.#point(from));
    range.setEnd(last, Math.min(lastOffset + 1, last.length));
    return range;
  }

  between(from: number, to: number): Text[] {
    const [first, last] = [from, to - 1].map((position) => this.nodes.indexOf(this.#point(position)[0]));
    return this.nodes.slice(first, (last as number) + 1);
  }

  #point(position: number): [Text, number] {
    let left = position;
    let index = 0;
    for (const piece of this.#pieces) {
      if (left < piece.length) break;
      left -= piece.length;
      index++;
    }
    const node = this.nodes[index] as Text;
    const masked = node.data.replace(this.ignored, (character) => " ".repeat(character.length));
    let offset = 0;
    while (masked[offset] === " " || left-- > 0) offset++;
    return [node, offset];
  }
}

/** The stretch of `nodes` that says `line`, which the server may have given other punctuation or a header in front. */
export function findLine(nodes: Text[], line: string): Range | undefined {
  const squeezed = new Squeezed(nodes, NOT_WORDS);
  const clauses = line.split(/[:·|;]\s|\n/).sort((a, b) => b.length - a.length);
  for (const words of [line, ...clauses]) {
    const wanted = words.replace(NOT_WORDS, "");
    const from = wanted ? squeezed.text.indexOf(wanted) : -1;
    const isOnlyOne = squeezed.text.lastIndexOf(wanted) === from;
    if (from >= 0 && (words === line || isOnlyOne)) return squeezed.range(from, from + wanted.length);
  }
  return undefined;
}
