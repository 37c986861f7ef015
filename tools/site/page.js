/** The page itself: its HTML, scripts, styles and font. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildAppIcons, buildCourts, iconSymbols } from "./art.js";
import { bundle } from "./bundle.js";
import { digest, inPackages, ROOT } from "./files.js";
import { excuses, withText } from "./messages.js";

const FONT = "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2";

/** @param {string} name */
const source = (name) => readFileSync(join(ROOT, "web", name), "utf8");

/**
 * `<!-- include FILE WORD -->` stands for that file, with the word in place of each `$1`.
 * @param {string} name
 * @returns {string}
 */
const withIncludes = (name) =>
  source(name).replace(/<!-- include (\S+)(?: (\w+))? -->/g, (_, part, word) =>
    withIncludes(part).replaceAll("$1", word),
  );

/**
 * @param {import("./files.js").Site} site
 * @param {Runtime} runtime
 * @param {{firstTables: (typeof BUILD)["firstTables"], library: unknown}} content
 * @returns {Promise<string>} the stamp that tells this build's page from any other's
 */
export async function buildPage(site, runtime, { firstTables, library }) {
  const worker = await bundle("web/engine/worker.js", {
    define: { RUNTIME: JSON.stringify(runtime) },
  });
  /** @type {typeof BUILD} */
  const build = {
    worker: site.writeNamed("worker-*.js", worker),
    courts: await buildCourts(site),
    library: site.writeNamed("library-*.json", JSON.stringify(library)),
    firstTables,
  };
  const app = await bundle("web/app.js", {
    define: { BUILD: JSON.stringify(build) },
    loader: { ".ftl": "text" },
  });
  const font = site.writeNamed("inter-*.woff2", readFileSync(inPackages(FONT)));
  const styles = await bundle("web/styles.css", { external: ["inter.woff2"] });
  const define = { EXCUSES: JSON.stringify(excuses()) };
  site.write("preflight.js", await bundle("web/shell/preflight.js", { format: "iife", define }));
  const names = {
    "app.js": site.writeNamed("app-*.js", app),
    "styles.css": site.writeNamed("styles-*.css", styles.replace("inter.woff2", font)),
  };

  let page = withText(withIncludes("index.html"));
  for (const [name, built] of Object.entries(names)) page = page.replace(`"${name}"`, `"${built}"`);
  page = page.replace("<!-- icons -->", iconSymbols(page + app));
  const stamp = digest(page);
  site.write("index.html", page.replace('"build" content=""', `"build" content="${stamp}"`));
  site.write("manifest.webmanifest", source("manifest.webmanifest"));
  buildAppIcons(site);
  return stamp;
}
