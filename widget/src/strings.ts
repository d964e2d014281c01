// The interface's words. The server makes `lang/CODE.js` from the [widget] table of each language's file.
import { loadScript, shell } from "./shell";

type Greeting = "guide" | "hello" | "helloNamed" | "askName" | "showMeAround";
type Notice = "automated" | "kept" | "keptOne" | "notKept" | "forget" | "forgotten";
type Composer = "question" | "placeholder" | "places" | "send" | "stop" | "tooLong";
type Panel = "conversation" | "restart" | "expand" | "close";
type Answer = "you" | "retry" | "copy" | "copied" | "source" | "seeAlso" | "helpful" | "unhelpful";
type Status = "waiting" | "waking" | "offline" | "limited" | "down" | "cut";
type Move = "arrow" | "show" | "opened" | "highlighted" | "highlightedOne" | "missing" | "someMissing";
type Back = "goBack" | "wentBack" | "noWayBack" | "escapeHint";
type Tour = "tour" | "step" | "previous" | "next" | "endTour";
type Form = "write" | "message" | "name" | "email" | "phone" | "notBooking" | "direct" | "cancel";
type Sending = "sent" | "notSent" | "filled" | "checkAndSend";
type Key = Greeting | Notice | Composer | Panel | Answer | Status | Move | Back | Tour | Form | Sending;

async function load(lang: string): Promise<Record<Key, string>> {
  return (await loadScript<{ default: Record<Key, string> }>(`lang/${lang}`)).default;
}

export const t = await load(shell.frame.lang).catch(() => {
  Object.assign(shell.frame, { lang: "en", dir: "ltr" });
  return load("en");
});

export function fill(text: string, values: Record<string, string | number>): string {
  return text.replace(/{(\w+)}/g, (_, name) => `${values[name]}`);
}

export function counted(key: "kept" | "highlighted", count: number): string {
  return fill(t[count === 1 ? (`${key}One` as const) : key], { count });
}
