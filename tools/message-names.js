/** Writes the names of the catalogue's messages as a type, so that tsc refuses any other. */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { FluentResource } from "@fluent/bundle";
import { ROOT } from "./site/files.js";
import { ENGLISH } from "./site/messages.js";

const names = new FluentResource(ENGLISH).body.map(({ id }) => `\n  | "${id}"`);
writeFileSync(join(ROOT, "web/messages/names.d.ts"), `export type Name =${names.join("")};\n`);
