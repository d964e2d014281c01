// What the server sends: docs/protocol.md.

export interface Locator {
  paths: string[];
  id: string | null;
  /** How the text begins and ends, without white space. */
  start: string;
  end: string;
  /** The place is only the text from `start` to `end`, inside a larger element. */
  part: boolean;
}

export interface Item {
  id: string;
  page: string | null;
  pageTitle?: string;
  sectionTitle?: string;
  title: string;
  text: string;
  locator?: Locator | null;
  source?: string;
  sourceUrl?: string;
}

export interface Section {
  id: string;
  title: string;
  locator?: Locator | null;
}

export interface Letter {
  name: string;
  email: string;
  phone: string;
  message: string;
}

export type Action =
  | { type: "navigate"; page: string; title?: string; section?: Section }
  | { type: "back" }
  | { type: "highlight"; items: Item[]; line?: string }
  | { type: "offer" | "tour" | "cite"; items: Item[] }
  | ({ type: "draft"; offered?: boolean } & Letter);

export type ChatEvent =
  | { type: "TEXT_MESSAGE_CONTENT"; delta: string }
  | { type: "CUSTOM"; name: string; value: Action }
  | { type: "STATE_SNAPSHOT"; snapshot: unknown }
  | { type: "RUN_FINISHED"; result?: { kind: string; sources?: Item[] } }
  | { type: "RUN_ERROR" };

export interface Config {
  site: string;
  /** The sub-path that the site seems to live under. */
  base: string;
  greeting: string;
  askName: boolean;
  tour: boolean;
  /** For how many days questions are kept; 0 means not at all. */
  keepDays: number;
  maxQuestion: number;
  /** Where a parameter that usually only tracks visitors chooses the page, as in "/property.php?ref". */
  pageParameters?: string[];
  /** The page with the site's own contact form. */
  form: string | null;
  /** The site's own phone and booking links. */
  links: { href: string; text: string }[];
}

export function nameOf(item: Item): string {
  return item.title || item.sectionTitle || item.pageTitle || item.text;
}
