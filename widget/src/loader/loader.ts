// The script of the one-line embed: it draws the launcher, and fetches the app when that is first wanted.
import { addStyles, emit, h, icon, sleep } from "../dom";
import launcherStyles from "../styles/launcher.css";
import { type Api, type Shell, storageKey, TAG } from "./shell";
import { watchShortcut } from "./shortcut";
import { followViewport } from "./viewport";

const BUBBLE = "M21 11.5a8.5 8.5 0 0 1-12.4 7.6L3 21l1.9-5.6A8.5 8.5 0 1 1 21 11.5z";
const SLOW_MS = 2000;
const ATTEMPTS = 4;

function install(script: HTMLScriptElement): void {
  const { server, base } = script.dataset;
  const pageLanguage = document.documentElement.lang.toLowerCase().split(/[-_]/)[0] ?? "";
  const labels = SHOWROUND_LABELS;
  const lang = Object.hasOwn(labels, pageLanguage) ? pageLanguage : "en";
  const [ask, waking, down, dir] = labels[lang] ?? labels.en;
  const look = SHOWROUND_LOOK;

  const label = h("span", {}, ask);
  const launcher = h("button", { class: "launcher", "aria-live": "polite" }, icon(BUBBLE), label);
  const frame = h("div", { class: "frame", lang, dir, "data-corner": look.corner }, launcher);
  for (const [name, colour] of Object.entries(look.colours)) frame.style.setProperty(name, colour);
  if (visualViewport) followViewport(frame, visualViewport);

  const address = server ? server.replace(/\/*(_showround\/?)?$/, "/_showround/") : new URL(".", script.src);
  const parts = { server: new URL(address, location.href).href, base, look, frame, launcher };
  const shell: Shell = Object.assign(document.createElement(TAG), parts);
  const shadow = shell.attachShadow({ mode: "open" });
  shadow.append(frame);
  addStyles(shadow, launcherStyles);

  // Beside the body, not in it: routers replace the body, and the host's selectors count its children.
  const attach = () => shell.isConnected || document.documentElement.append(shell);
  new MutationObserver(attach).observe(document.documentElement, { childList: true });
  attach();

  let app: Promise<Api> | undefined;
  let failures = 0;
  function load(): Promise<Api> {
    // Unlike a script element, an import neither holds up the page's load event nor needs a Trusted Types policy.
    // Browsers remember a failed import, so each new try needs a new address.
    const get = (name: string) => import(`${shell.server}${name}.js${failures ? `?try=${failures}` : ""}`);
    // The app imports its words itself. Asking for them now saves a round trip.
    get(`lang/${lang}`).catch(() => {});
    app ??= get("app").catch((error) => {
      app = undefined;
      failures++;
      throw error;
    });
    return app;
  }
  const preload = () => load().catch(() => {});

  async function withApp(use: (app: Api) => void): Promise<void> {
    const slow = setTimeout(() => label.replaceChildren(waking), SLOW_MS);
    let loaded = await preload();
    for (let attempt = 1; !loaded && attempt < ATTEMPTS; attempt++) {
      await sleep(attempt * SLOW_MS);
      loaded = await preload();
    }
    clearTimeout(slow);
    label.replaceChildren(loaded ? ask : down);
    if (loaded) use(loaded);
  }

  const api: Api = {
    open: () => withApp((app) => app.open()),
    close: () => app && withApp((app) => app.close()),
    ask: (question) => withApp((app) => app.ask(question)),
  };
  window.showround = api;
  launcher.onclick = api.open;
  launcher.onpointerenter = preload;
  watchShortcut(api.open);
  function resume(): void {
    try {
      if (sessionStorage.getItem(storageKey(shell.server))) preload();
    } catch {
      // Storage is blocked, so there is no conversation to resume.
    }
  }
  resume();
  // The back button can wake a page that was left before the conversation began.
  addEventListener("pageshow", resume);
  emit("ready");
}

const script = document.currentScript as HTMLScriptElement;
const installOnce = () => document.querySelector(TAG) || install(script);

if (document.body) installOnce();
else document.addEventListener("DOMContentLoaded", installOnce);
