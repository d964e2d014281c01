// Turns the source into the files that the server serves. Nothing is written here.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";
import { minify } from "terser";

const WIDGET = fileURLToPath(new URL("..", import.meta.url));
const SOURCE = join(WIDGET, "src");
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
  const output = { write: false, outdir: STATIC, metafile: true, absWorkingDir: WIDGET };
  const options = { ...output, bundle: true, minify: true, target: BROWSERS, plugins: [cssAsText] };
  const results = await Promise.all([
    // The loader stays ASCII, because an owner's own host may serve a copy of it with any charset.
    build({ ...options, entryPoints: { widget: join(SOURCE, "loader/loader.ts") }, format: "iife" }),
    build({
      ...options,
      entryPoints: { app: join(SOURCE, "app.ts"), form: join(SOURCE, "page/form.ts") },
      format: "esm",
      charset: "utf8",
    }),
    build({ ...options, entryPoints: [join(SOURCE, "probe.ts")], format: "iife", globalName: "showroundProbe" }),
  ]);
  const files = results.flatMap((result) => result.outputFiles);
  const built = new Map(files.map((file) => [relative(STATIC, file.path).replaceAll("\\", "/"), file.text]));
  // Terser's names and reordering compress 3% better than esbuild's alone.
  const { code } = await minify(built.get("app.js"), { module: true, compress: { passes: 2 } });
  return built.set("app.js", `${code}\n`).set("NOTICES.txt", notices(results));
}

/** The licence of each package that has code in the bundles. A package without one fails the build. */
function notices(results) {
  const inputs = results.flatMap((result) => Object.keys(result.metafile.inputs));
  const folders = new Set(inputs.flatMap((path) => path.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const sections = [...folders].sort().map((folder) => {
    const read = (name) => readFileSync(join(WIDGET, folder, name), "utf8");
    const { name, version, license } = JSON.parse(read("package.json"));
    const file = readdirSync(join(WIDGET, folder)).find((each) => /^licen[cs]e/i.test(each));
    if (!file) throw new Error(`${name} has no licence file.`);
    return `${name} ${version} (${license})\n\n${read(file).trim()}\n`;
  });
  return ["Showround's widget includes the following software.\n", ...sections].join("\n");
}
