// The build is committed so that installing needs no Node. This fails when it no longer matches the source.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, STATIC } from "./bundle.js";

for (const [name, text] of await bundle()) {
  const path = join(STATIC, name);
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    console.error(`${name} does not match the source: run "npm run build" in widget/ and commit the result.`);
    process.exitCode = 1;
  }
}
