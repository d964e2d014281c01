// Turns the source into the files that the server serves. Nothing is written here.
import { readFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";
import { minify } from "terser";

const WIDGET = fileURLToPath(new URL("..", import.meta.url));
const SOURCE = join(WIDGET, "src");
export const STATIC = fileURLToPath(new URL("../../src/showround/server/static", import.meta.url));

// The app, and the scripts that it loads on first use.
const MODULES = ["app", "page/form", "parts/contact", "parts/search", "parts/tour"];
const BROWSERS = ["chrome111", "firefox121", "safari16.4"];

const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path, "utf8"), { loader: "css", minify: true, target: BROWSERS });
      return { contents: code.trim(), loader: "text" };
    });
  },
};

/** A map from each file's name under STATIC to its text. */
export async function bundle() {
  const output = { write: false, outdir: STATIC, absWorkingDir: WIDGET };
  const options = { ...output, bundle: true, minify: true, target: BROWSERS, plugins: [cssAsText] };
  const results = await Promise.all([
    // The loader stays ASCII, because an owner's own host may serve a copy of it with any charset.
    build({ ...options, entryPoints: { widget: join(SOURCE, "loader/loader.ts") }, format: "iife" }),
    build({
      ...options,
      entryPoints: MODULES.map((path) => join(SOURCE, `${path}.ts`)),
      entryNames: "[name]",
      format: "esm",
      charset: "utf8",
    }),
    build({ ...options, entryPoints: [join(SOURCE, "probe.ts")], format: "iife", globalName: "showroundProbe" }),
  ]);
  const files = results.flatMap((result) => result.outputFiles);
  const built = new Map(files.map((file) => [relative(STATIC, file.path).replaceAll("\\", "/"), file.text]));
  // Terser's names and reordering compress 3% better than esbuild's alone.
  for (const name of MODULES.map((path) => `${basename(path)}.js`)) {
    const { code } = await minify(built.get(name), {
      module: true,
      ecma: 2020,
      compress: { passes: 3, hoist_funs: true },
    });
    built.set(name, `${code}\n`);
  }
  const { code } = await minify(built.get("widget.js"), { format: { ascii_only: true } });
  return built.set("widget.js", `${code}\n`);
}
