/** One script or style sheet from an entry point and what it imports. */

import { build } from "esbuild";
import { ROOT } from "./files.js";

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function bundle(entry, options = {}) {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "esm",
    legalComments: "none", // they are all in licences.txt
    logLevel: "error",
    ...options,
    define: { "process.env.NODE_ENV": '"production"', ...options.define },
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}
