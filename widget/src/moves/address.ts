// Between the site's pages, as the server names them, and the browser's addresses.
import { siteBase } from "../config";
import { session } from "../session";

// The same as the server's. The config says where one of them chooses the page.
const TRACKING = /^(utm_\w+|\w*clid|mc_\w+|_g[al]|ref|replytocom|share|phpsessid|jsessionid)$/i;
const HASH_ROUTE = /^#[/!]/;

/** Always on this origin, whatever the page's path holds. */
export function urlOf(page: string): URL {
  // A path is not percent-encoded, so a percent sign in it is a literal one.
  const literal = page.replace(/^[^?#]*/, (path) => path.replaceAll("%", "%25"));
  return new URL(`${location.origin}${siteBase()}/${literal.replace(/^[/\\]+/, "")}`);
}

export function pageOf(url: URL): string | undefined {
  const [path, base] = [decode(url.pathname), decode(siteBase())];
  if (url.origin !== location.origin || !`${path}/`.startsWith(`${base}/`)) return undefined;
  const query = url.search.slice(1).split("&");
  const page = path.slice(base.length) || "/";
  const identifying = query.filter((pair) => pair && choosesPage(page, pair.split("=")[0] ?? "")).join("&");
  return page + (identifying && `?${identifying}`) + (HASH_ROUTE.test(url.hash) ? url.hash : "");
}

function choosesPage(path: string, parameter: string): boolean {
  const isThis = (known: string) => pageKey(known) === pageKey(`${path}?${parameter}`);
  return !TRACKING.test(parameter) || !!session.config?.pageParameters?.some(isThis);
}

export function currentPage(): string {
  return pageOf(new URL(location.href)) ?? "/";
}

export function isHere(page: string): boolean {
  return pageKey(page) === pageKey(currentPage());
}

/** `/a`, `/a/`, `/a.html` and `/a/index.html` are one page, as on the server. */
export function pageKey(page: string): string {
  const [, path = "", query = "", route = ""] = /^([^?#]*)([^#]*)(.*)$/s.exec(page) ?? [];
  const name = path.replace(/\.html?$/, "").replace(/\/index$|\/+$/, "");
  return name + decode(query) + decode(route).replace(/#!?\/*$|\/+$/, "");
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
