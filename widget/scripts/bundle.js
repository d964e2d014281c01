// Turns the source into the files that the server hands out. Nothing is written here.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";
import { minify } from "terser";

const SOURCE = fileURLToPath(new URL("../src", import.meta.url));
export const STATIC = fileURLToPath(new URL("../../src/showround/server/static", import.meta.url));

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
  const options = { bundle: true, minify: true, write: false, target: BROWSERS, outdir: STATIC, plugins: [cssAsText] };
  const modules = { app: join(SOURCE, "app.ts") };
  for (const file of readdirSync(join(SOURCE, "languages"))) {
    if (file !== "en.ts") modules[`lang/${basename(file, ".ts")}`] = join(SOURCE, "languages", file);
  }
  const results = await Promise.all([
    // The loader stays ASCII, because an owner's own host may serve a copy of it with any charset.
    build({ ...options, entryPoints: { widget: join(SOURCE, "loader/loader.ts") }, format: "iife" }),
    build({ ...options, entryPoints: modules, format: "esm", charset: "utf8" }),
    build({ ...options, entryPoints: [join(SOURCE, "probe.ts")], format: "iife", globalName: "showroundProbe" }),
  ]);
  const files = results.flatMap((result) => result.outputFiles);
  const built = new Map(files.map((file) => [relative(STATIC, file.path).replaceAll("\\", "/"), file.text]));
  // Terser's names and reordering compress 3% better than esbuild's alone.
  const { code } = await minify(built.get("app.js"), { module: true, compress: { passes: 2 } });
  return built.set("app.js", `${code}\n`);
}
