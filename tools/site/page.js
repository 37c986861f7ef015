/** The page itself: its HTML, scripts, styles and font. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildAppIcons, buildCourts, iconSymbols } from "./art.js";
import { bundle } from "./bundle.js";
import { inPackages, ROOT } from "./files.js";

const FONT = "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2";

/** @param {string} name */
const source = (name) => readFileSync(join(ROOT, "web", name), "utf8");

/**
 * @param {import("./files.js").Site} site
 * @param {import("../../web/types.js").Runtime} runtime
 */
export async function buildPage(site, runtime) {
  const worker = await bundle("web/engine/worker.js", {
    define: { RUNTIME: JSON.stringify(runtime) },
  });
  /** @type {import("../../web/types.js").Build} */
  const build = { worker: site.writeNamed("worker-*.js", worker), courts: await buildCourts(site) };
  const app = await bundle("web/app.js", { define: { BUILD: JSON.stringify(build) } });
  const font = site.writeNamed("inter-*.woff2", readFileSync(inPackages(FONT)));
  const styles = await bundle("web/styles.css", { external: ["inter.woff2"] });
  const preflight = await bundle("web/preflight.js", { format: "iife" });
  const names = {
    "app.js": site.writeNamed("app-*.js", app),
    "styles.css": site.writeNamed("styles-*.css", styles.replace("inter.woff2", font)),
    "preflight.js": site.writeNamed("preflight-*.js", preflight),
  };

  let page = source("index.html").replace(/<!-- include (\S+) -->/g, (_, name) => source(name));
  for (const [name, built] of Object.entries(names)) page = page.replace(`"${name}"`, `"${built}"`);
  site.write("index.html", page.replace("<!-- icons -->", iconSymbols(page + app)));
  site.write("manifest.webmanifest", source("manifest.webmanifest"));
  buildAppIcons(site);
}
