// What the app lends to the scripts in parts/, which load on first use. An import there would make a second copy.
import { visit } from "./conversation";
import { addStyles, button, h } from "./dom";
import { currentPage } from "./moves/address";
import { replay } from "./moves/queue";
import { announce } from "./panel/announce";
import { iconButton } from "./panel/icons";
import { link } from "./panel/markdown";
import { summary } from "./panel/places";
import { request } from "./server";
import { changed, newId, onChange, save, session } from "./session";
import { shadow } from "./shell";
import { fill, t } from "./strings";

export type Kit = ReturnType<typeof kit>;

export function kit() {
  return {
    addStyles: (css: string) => addStyles(shadow, css),
    session: () => session,
    announce,
    button,
    changed,
    currentPage,
    fill,
    h,
    iconButton,
    link,
    newId,
    onChange,
    replay,
    request,
    save,
    summary,
    t,
    visit,
  };
}
