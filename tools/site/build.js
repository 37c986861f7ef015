/** Builds the site: `node tools/site/build.js PYTHON FOLDER`. Most people want ./build.sh. */

import { mkdirSync, renameSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { buildEngine, contentFrom } from "./engine.js";
import { Site } from "./files.js";
import { buildLicences } from "./licences.js";
import { buildServiceWorker } from "./offline.js";
import { buildPage } from "./page.js";

const [python, output] = process.argv.slice(2);
if (!python || !output) throw new Error("Usage: node tools/site/build.js PYTHON FOLDER");

// Built aside, so that a failed build leaves the last good one in place.
const site = new Site(`${resolve(output)}.partial`);
rmSync(site.folder, { recursive: true, force: true });
mkdirSync(site.folder, { recursive: true });
const stamp = await buildPage(site, await buildEngine(site, python), contentFrom(python));
buildLicences(site);
await buildServiceWorker(site, stamp);
rmSync(output, { recursive: true, force: true });
renameSync(site.folder, output);
