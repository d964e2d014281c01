/** The build turns a style sheet into its minified text. */
declare module "*.css" {
  const text: string;
  export default text;
}

// The server replaces these two names with their values as it serves the loader.
declare const SHOWROUND_LOOK: import("./loader/shell").Look;
/** The launcher's words and the direction of writing, by language. */
declare const SHOWROUND_LABELS: { en: Labels } & Record<string, Labels>;
type Labels = readonly [ask: string, waking: string, down: string, direction: "ltr" | "rtl"];

interface Window {
  showround?: import("./loader/shell").Api;
}
