import { type Shell, TAG } from "./loader/shell";

/** The element that the loader put on the page before it fetched the app. */
export const shell = document.querySelector(TAG) as Shell;
export const shadow = shell.shadowRoot as ShadowRoot;

/** With the query of this try at loading the app, since browsers remember a failed import. */
export function loadScript<Module>(name: string): Promise<Module> {
  return import(`${shell.server}${name}.js${new URL(import.meta.url).search}`);
}
