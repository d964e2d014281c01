import { type Shell, TAG } from "./loader/shell";

/** The element that the loader put on the page before it fetched the app. */
export const shell = document.querySelector(TAG) as Shell;
export const shadow = shell.shadowRoot as ShadowRoot;

let failures = 0;

/** Browsers remember a failed import, so the address has the query of this try at loading the app, and a count. */
export function loadScript<Module>(name: string): Promise<Module> {
  const address = `${shell.server}${name}.js${new URL(import.meta.url).search}${failures ? `#${failures}` : ""}`;
  return import(address).catch((error) => {
    failures++;
    throw error;
  });
}

interface Parts {
  contact: typeof import("./parts/contact");
  form: typeof import("./page/form");
  search: typeof import("./parts/search");
  tour: typeof import("./parts/tour");
}

export const loadPart: <Name extends keyof Parts>(name: Name) => Promise<Parts[Name]> = loadScript;
