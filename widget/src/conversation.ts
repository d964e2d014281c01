// Asking a question, and folding the events of its reply into a turn.
import { loadConfig } from "./config";
import { emit, shorten } from "./dom";
import { currentPage } from "./moves/address";
import { enqueue, replay, resetPace, runQueue, stopMoving } from "./moves/queue";
import { noticePage } from "./moves/trail";
import type { Amendment } from "./parts/contact";
import { asFailure, patiently, request } from "./server";
import { changed, isReplying, type Move, newId, session, type Turn } from "./session";
import { loadPart } from "./shell";
import { type Action, type ChatEvent, type Item, nameOf } from "./wire";

const TURNS_KEPT = 40;
const TURNS_SENT = 10;
// The server reads no more of an earlier message, and ten whole ones could pass its limit on a request.
const EARLIER_LENGTH = 4000;
// A server that is awake starts its stream at once, even when its model is slow.
const WAKING_AFTER_MS = 2500;

let replying: AbortController | undefined;
/** Set when the last question went with the text of an open card. */
let amendment: Amendment | undefined;

export async function ask(text: string): Promise<void> {
  const question = text.trim();
  if (!question) return;
  stop();
  const last = session.turns.at(-1);
  if (last?.question === question && last.status !== "done") session.turns.pop();
  const turn = addTurn(question);
  resetPace();
  changed();

  replying = new AbortController();
  const { signal } = replying;
  try {
    await read(await send(turn, signal), turn);
    if (isReplying(turn)) turn.status = "cut";
  } catch (error) {
    if (isReplying(turn)) fail(turn, error);
  }
  changed();
  runQueue();
}

/** Goes to a place that was picked from the search's list. The guide is not asked, and never hears of it. */
export function visit(item: Item, typed: string): void {
  stop();
  const move: Move = { status: "held", page: item.page ?? "/", title: item.pageTitle, items: [item] };
  Object.assign(addTurn(typed), { status: "done", kind: "search", moves: [move], announced: true });
  replay(move);
}

function addTurn(question: string): Turn {
  if (session.unsent.trim() === question) session.unsent = "";
  const turn: Turn = { run: newId(), question, reply: "", status: "waiting", moves: [] };
  session.turns = [...session.turns, turn].slice(-TURNS_KEPT);
  return turn;
}

export function stop(): void {
  const turn = session.turns.at(-1);
  if (!turn || !isReplying(turn)) return;
  turn.status = "cut";
  replying?.abort();
  stopMoving();
  changed();
}

export function startOver(): void {
  stop();
  stopMoving();
  if (session.turns.length) session.earlier = [...(session.earlier ?? []), session.thread];
  Object.assign(session, { thread: newId(), turns: [], state: undefined });
  changed();
}

/** Has the server delete every question asked in this tab. */
export async function forget(): Promise<void> {
  stop();
  await request("forget", { thread: session.thread, earlier: session.earlier });
  session.turns = [];
  session.earlier = [];
  startOver();
}

export function rate(turn: Turn, rating: "up" | "down"): void {
  const before = turn.rating;
  turn.rating = before === rating ? null : rating;
  changed();
  request("feedback", { thread: session.thread, run: turn.run, rating: turn.rating }).catch(() => {
    turn.rating = before;
    changed();
  });
}

async function send(turn: Turn, signal: AbortSignal): Promise<Response> {
  const slow = setTimeout(() => {
    if (isReplying(turn)) turn.status = "waking";
    changed();
  }, WAKING_AFTER_MS);
  try {
    return await patiently(async () => {
      await loadConfig();
      const holder = session.turns.findLast((other) => other.card?.status === "open");
      amendment = holder && (await loadPart("contact")).amend(holder);
      return request("chat", runInput(turn), signal);
    }, signal);
  } finally {
    clearTimeout(slow);
  }
}

function runInput(turn: Turn): object {
  noticePage();
  const earlier = session.turns
    .filter((other) => other.status === "done" && other.kind !== "search")
    .slice(-TURNS_SENT);
  const messages = [...earlier, turn].flatMap(({ run, question, reply }) => [
    { id: `${run}-q`, role: "user", content: run === turn.run ? question : shorten(question, EARLIER_LENGTH) },
    { id: `${run}-a`, role: "assistant", content: reply },
  ]);
  return {
    threadId: session.thread,
    runId: turn.run,
    state: session.state ?? {},
    messages: messages.filter((message) => message.content),
    tools: [],
    context: [],
    forwardedProps: {
      page: currentPage(),
      visited: session.visited,
      lang: document.documentElement.lang || undefined,
      timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      nameAsked: session.config?.askName && !earlier.length,
      draft: amendment?.draft,
    },
  };
}

/** The server writes each event as one `data:` line. A parser for all that the format allows would weigh 1 KB. */
async function read(response: Response, turn: Turn): Promise<void> {
  const reader = (response.body as ReadableStream).pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  turn.status = "waiting";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) if (line.startsWith("data:") && isReplying(turn)) apply(JSON.parse(line.slice(5)), turn);
    changed();
    runQueue();
  }
}

function apply(event: ChatEvent, turn: Turn): void {
  switch (event.type) {
    case "TEXT_MESSAGE_CONTENT":
      turn.reply += event.delta;
      break;
    case "CUSTOM":
      if (event.name === "showround.action") act(event.value, turn);
      break;
    case "STATE_SNAPSHOT":
      session.state = event.snapshot;
      break;
    case "RUN_FINISHED":
      turn.status = "done";
      turn.kind = event.result?.kind;
      turn.sources = event.result?.sources;
      emit("answer", { question: turn.question, answer: turn.reply, kind: turn.kind });
      break;
    case "RUN_ERROR":
      fail(turn);
  }
}

function act(action: Action, turn: Turn): void {
  switch (action.type) {
    case "navigate":
      enqueue(turn, { page: action.page, title: action.title, section: action.section });
      break;
    case "highlight": {
      const [first] = action.items;
      if (first?.page)
        enqueue(turn, { page: first.page, title: first.pageTitle, items: action.items, line: action.line });
      break;
    }
    case "back":
      enqueue(turn, { back: true });
      break;
    case "tour":
      enqueue(turn, { stops: action.items, stop: 0 });
      break;
    case "offer":
      turn.offers = action.items.filter(nameOf);
      break;
    case "cite":
      turn.cites = action.items;
      break;
    case "draft": {
      const { name = "", email = "", phone = "", message = "", offered } = action;
      const given = { name, email, phone, message };
      if (!offered && amendment?.apply(turn, given)) break;
      turn.card = { id: newId(), ...given, given, status: "folded" };
      if (!offered) openCard(turn);
    }
  }
}

/** Where the owner chose the site's own form, the card stays folded and only opens if that form cannot be found. */
export function openCard(turn: Turn): void {
  const page = session.config?.form;
  if (page) enqueue(turn, { page, letter: turn.card });
  else if (turn.card) turn.card.status = "open";
}

function fail(turn: Turn, error?: unknown): void {
  const { problem, message } = asFailure(error);
  turn.status = turn.reply ? "cut" : problem;
  turn.reason = message;
  if (!turn.reply) session.unsent ||= turn.question;
}
