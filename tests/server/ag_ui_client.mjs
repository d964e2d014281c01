// Hold a conversation through the real AG-UI client, which checks every event, and print what it made of it.
import { createRequire } from "node:module";

const { HttpAgent } = createRequire(new URL("../../widget/", import.meta.url))("@ag-ui/client");

const [url, ...questions] = process.argv.slice(2);
const agent = new HttpAgent({ url });
const turns = [];

for (const content of questions) {
  const actions = [];
  agent.addMessage({ id: crypto.randomUUID(), role: "user", content });
  const { result } = await agent.runAgent(
    { forwardedProps: { page: "/index.html" } },
    { onCustomEvent: ({ event }) => void actions.push(event.value) },
  );
  turns.push({ kind: result.kind, actions, text: agent.messages.at(-1).content, state: agent.state });
}
console.log(JSON.stringify(turns));
