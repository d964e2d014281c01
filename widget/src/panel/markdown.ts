// The Markdown of chat replies, as DOM. No markup is ever parsed as HTML, and no image is ever loaded.
// The streaming parsers small enough to ship garble what sites really say: snake_case, $HOME, items[0].
import { h, icon, sleep } from "../dom";
import { urlOf } from "../moves/address";
import { t } from "../strings";
import { announce } from "./announce";
import { ICONS, iconButton } from "./icons";

type Inline = Node | string;

const DEEPEST = 6;
const COPIED_MS = 1500;
const FENCE = /^( *)(`{3,}|~{3,})[^`]*$/;
const QUOTE = /^ {0,3}> ?/;
const BULLET = /^ {0,3}(?:[-*+]|(\d{1,9})[.)]) +/;
const HEADING = /^#{1,6} +/;
const RULE = /^ {0,3}([-*_])( *\1){2,} *$/;
const TABLE_ROW = /^ *\|/;
// A list's entry that opens with its place, in bold, and a line that is all bold or all italic.
const ENTRY = /^(\*\*\[(?:\\.|[^\\\]])*\]\(\S*?#cite\d+\)\*\*)(?:[:：] ?|$)/;
const TITLE = /^(\*\*?)(?:\\.|[^\\*])+\1$/;
const SITE_LINK = /^(\/.*?)(?:#cite(\d+))?$/;
const INLINE = new RegExp(
  [
    /\\(?<escaped>[!-/:-@[-`{-~])/,
    /(?<ticks>`+)(?<code>[^`].*?)\k<ticks>/,
    /(?<image>!)?\[(?<label>(?:\\.|[^\\[\]])*)\]\((?<target>(?:[^\s()]|\([^\s()]*\))*)[^()]*\)/,
    /\*\*(?<strong>(?!\s)(?:\\.|[^\\])+?)(?:\*\*(?!\*)|$)/,
    /(?<!\w)(?<mark>[*_])(?<emphasis>(?![\s*_])(?:\\.|[^\\*_])+?)(?<!\s)\k<mark>(?!\w)/,
    /(?<newline>\n)/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "g",
);

export function renderMarkdown(text: string): HTMLElement[] {
  return blocks(text.split(/\r?\n/), 0);
}

/** Uses up `lines`. A block that is still streaming in counts as closed at the end. */
function blocks(lines: string[], depth: number): HTMLElement[] {
  const take = (belongs: (line: string) => unknown) => {
    const end = lines.findIndex((line) => !belongs(line));
    return lines.splice(0, end < 0 ? lines.length : end);
  };
  const found: HTMLElement[] = [];
  for (let first = lines.shift(); first !== undefined; first = lines.shift()) {
    const [, indent = "", fence] = FENCE.exec(first) ?? [];
    const bullet = depth < DEEPEST && BULLET.exec(first);
    if (!first.trim() || RULE.test(first)) continue;
    if (fence) {
      const code = take((line) => !line.trim().startsWith(fence));
      lines.shift();
      found.push(codeBlock(code.map((line) => line.replace(new RegExp(`^${indent}`), "")).join("\n")));
    } else if (depth < DEEPEST && QUOTE.test(first)) {
      const quoted = [first, ...take((line) => QUOTE.test(line))].map((line) => line.replace(QUOTE, ""));
      found.push(h("blockquote", {}, ...blocks(quoted, depth + 1)));
    } else if (bullet) {
      const [marker, start] = bullet;
      const margin = new RegExp(`^ {0,${marker.length}}`);
      const rest = take((line) => /^( {2}|$)/.test(line)).map((line) => line.replace(margin, ""));
      const tag = start ? "ol" : "ul";
      if (found.at(-1)?.localName !== tag) found.push(h(tag, { start }));
      const own = first.slice(marker.length);
      const [head, place] = ENTRY.exec(own) ?? [];
      const opening = head && place ? [place, "", own.slice(head.length)] : [own];
      found.at(-1)?.append(h("li", { class: head && "entry" }, ...blocks([...opening, ...rest], depth + 1)));
    } else if (HEADING.test(first)) {
      // Not a real heading: the page's outline belongs to the host.
      found.push(h("p", {}, h("strong", {}, ...inline(first.replace(HEADING, "")))));
    } else if (TABLE_ROW.test(first)) {
      found.push(table([first, ...take((line) => TABLE_ROW.test(line))]));
    } else {
      const rest = take(
        (line) => line.trim() && ![FENCE, QUOTE, BULLET, HEADING, TABLE_ROW].some((start) => start.test(line)),
      );
      found.push(
        h("p", { class: !rest.length && TITLE.test(first) && "title" }, ...inline([first, ...rest].join("\n"))),
      );
    }
  }
  return found;
}

function inline(text: string, depth = 0): Inline[] {
  if (depth > DEEPEST) return [text];
  const parts: Inline[] = [];
  let from = 0;
  for (const match of text.matchAll(INLINE)) {
    const { escaped, code, image, label, target = "", strong, emphasis, newline } = match.groups ?? {};
    const inner = () => inline(label ?? strong ?? emphasis ?? "", depth + 1);
    parts.push(text.slice(from, match.index));
    from = match.index + match[0].length;
    if (escaped) parts.push(escaped);
    else if (newline) parts.push(h("br"));
    else if (code) parts.push(h("code", {}, code));
    else if (label !== undefined) parts.push(link(image ? "" : target, inner()));
    else parts.push(h(strong ? "strong" : "em", {}, ...inner()));
  }
  return [...parts, text.slice(from)];
}

/** Only addresses that cannot run script become links. */
export function link(target: string, content: Inline[]): HTMLElement {
  if (!/^(https?:\/\/|mailto:|tel:|\/(?![/\\]))/i.test(target)) return h("span", {}, ...content);
  const [, page, cite] = SITE_LINK.exec(target) ?? [];
  const href = page ? `${urlOf(page)}` : target;
  const isForeign = /^http/i.test(href) && !href.startsWith(`${location.origin}/`);
  const attributes = {
    href,
    title: href,
    target: isForeign && "_blank",
    rel: "noopener noreferrer",
    "data-cite": cite,
  };
  return h("a", attributes, ...content);
}

function table(lines: string[]): HTMLElement {
  const rows = lines.filter((line) => /[^\s|:-]/.test(line)).map((line) => line.trim().replace(/^\||\|$/g, ""));
  const cells = (row: string, index: number) =>
    row.split(/(?<!\\)\|/).map((cell) => h(index ? "td" : "th", {}, ...inline(cell.trim())));
  return h("table", {}, ...rows.map((row, index) => h("tr", {}, ...cells(row, index))));
}

function codeBlock(code: string): HTMLElement {
  const pre = h("pre", { dir: "ltr", tabindex: 0 }, h("code", {}, code));
  const copy = iconButton("copy", t.copy, async () => {
    try {
      await navigator.clipboard.writeText(code);
    } catch {
      // Pages served over plain HTTP have no clipboard. With the code selected, the visitor's own shortcut copies it.
      getSelection()?.selectAllChildren(pre);
      return;
    }
    announce(t.copied);
    copy.replaceChildren(icon(ICONS.done));
    await sleep(COPIED_MS);
    copy.replaceChildren(icon(ICONS.copy));
  });
  return h("div", { class: "code" }, pre, copy);
}
