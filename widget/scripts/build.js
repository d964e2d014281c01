import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, STATIC } from "./bundle.js";

for (const [name, text] of await bundle()) writeFileSync(join(STATIC, name), text);
