// Everything that must survive a page load, as one plain object in the tab's own storage.
import { storageKey } from "./loader/shell";
import { shell } from "./shell";
import type { Config, Item, Letter, Section } from "./wire";

const VERSION = 1;

export interface Move {
  /** "loading" waits for the next page; "held" waits for a click on its pill. */
  status: "queued" | "loading" | "running" | "held" | "done" | "missing";
  page?: string;
  title?: string;
  section?: Section;
  items?: Item[];
  line?: string;
  back?: boolean;
  /** How far down the page the visitor was, for a move back. */
  scroll?: number;
  /** The move fills in the site's own form. */
  letter?: Letter;
  /** The move is a tour, which is running while `stop` is set. */
  stops?: Item[];
  stop?: number;
  /** The visitor has used the tour's buttons. */
  steered?: boolean;
  /** The move is from a click on a link in the reply. */
  cited?: boolean;
  /** What came of it, for its pill. */
  opened?: boolean;
  found?: number;
}

export interface Card extends Letter {
  /** The server stores one message for each id, however often it is sent. */
  id: string;
  status: "folded" | "open" | "sent";
  /** What the server last filled in, before the visitor's edits. */
  given?: Letter;
}

export type Problem = "offline" | "limited" | "down" | "refused" | "cut";

export interface Turn {
  run: string;
  question: string;
  reply: string;
  status: "waiting" | "waking" | "done" | Problem;
  /** The server's own sentence for a question that it refused. */
  reason?: string;
  /** As the server named it, or "search" for a place that was picked from the list. */
  kind?: string;
  moves: Move[];
  /** The visitor took the page over, so this turn's moves wait for a click. */
  held?: boolean;
  offers?: Item[];
  /** Where the reply's links to `#cite1`, `#cite2`... lead. */
  cites?: Item[];
  sources?: Item[];
  card?: Card;
  rating?: "up" | "down" | null;
  announced?: boolean;
}

export interface Spot {
  page: string;
  scroll: number;
}

interface Session {
  version: number;
  open: boolean;
  thread: string;
  /** The threads before "New conversation", whose questions the server still has. */
  earlier?: string[];
  turns: Turn[];
  unsent: string;
  /** The server's memory of the conversation, which is opaque. */
  state?: unknown;
  config?: Config;
  suggestions?: string[];
  /** What the `auto` theme has settled on, while the panel is open. */
  theme?: string;
  visited: string[];
  /** Where the visitor is, and where they were before, for "go back". */
  here?: Spot;
  trail: Spot[];
  lastMoveAt: number;
}

/** Not `randomUUID`, which pages served over plain HTTP lack. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("");
}

const key = storageKey(shell.server);

function stored(): Session | undefined {
  try {
    const found = JSON.parse(sessionStorage.getItem(key) ?? "{}");
    return found.version === VERSION ? found : fresh();
  } catch {
    // Blocked or damaged storage only costs the history.
    return undefined;
  }
}

function fresh(): Session {
  return {
    version: VERSION,
    open: false,
    thread: newId(),
    turns: [],
    unsent: "",
    visited: [],
    trail: [],
    lastMoveAt: 0,
  };
}

export let session = stored() ?? fresh();

/** For a page that the back button woke, whose copy is older than the stored one. */
export function reread(): void {
  session = stored() ?? session;
}

export function hasAsked(): boolean {
  return !!(session.turns.length || session.earlier?.length);
}

/** False means that a page load would lose the conversation. */
export function save(): boolean {
  try {
    if (session.open || hasAsked()) sessionStorage.setItem(key, JSON.stringify(session));
    else sessionStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}

const listeners: (() => void)[] = [];

export function onChange(listener: () => void): void {
  listeners.push(listener);
}

export function changed(): void {
  save();
  for (const listener of listeners) listener();
}

export function isReplying(turn = session.turns.at(-1)): boolean {
  return turn?.status === "waiting" || turn?.status === "waking";
}

export function allMoves(): Move[] {
  return session.turns.flatMap((turn) => turn.moves);
}

export function runningTour(): Move | undefined {
  return allMoves().findLast((move) => move.stop !== undefined);
}
