/** Python for the page: Pyodide, a trimmed standard library, and the engine's locked wheel. */

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { loadPyodide, version } from "pyodide";
import { bundle } from "./bundle.js";
import { digest, inPackages, ROOT } from "./files.js";

const PACKAGE = "freecell-engine";

/**
 * @param {string} python
 * @param {string[]} moduleAndArguments
 */
function run(python, moduleAndArguments) {
  execFileSync(python, ["-m", ...moduleAndArguments], { cwd: join(ROOT, "py"), stdio: "pipe" });
}

/**
 * What `content.py` prints. The package need not be installed.
 * @param {string} python
 */
export function contentFrom(python) {
  const options = {
    cwd: ROOT,
    env: { ...process.env, PYTHONPATH: join(ROOT, "py") },
    encoding: /** @type {const} */ ("utf8"),
  };
  return JSON.parse(execFileSync(python, ["-m", "tools.site.content"], options));
}

/** @param {string} folder */
function wheelIn(folder) {
  const name = existsSync(folder) && readdirSync(folder).find((file) => file.endsWith(".whl"));
  return name ? { name, contents: readFileSync(join(folder, name)) } : undefined;
}

/** @param {string} python */
function fetchMicropip(python) {
  const pins = join(ROOT, "tools/site/micropip.txt");
  const folder = join(ROOT, "build", `micropip-${digest(readFileSync(pins))}`);
  if (!wheelIn(folder)) {
    mkdirSync(folder, { recursive: true });
    const forPyodide = ["--no-deps", "--python-version=3.14", "--only-binary=:all:"];
    run(python, ["pip", "download", ...forPyodide, "--require-hashes", "-r", pins, "-d", folder]);
  }
  return folder;
}

async function startWithSteps() {
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  pyodide.runPython(readFileSync(join(ROOT, "tools/site/in_pyodide.py"), "utf8"));
  return pyodide;
}

/**
 * @param {string} python
 * @param {string} scratch
 */
async function lockWheel(python, scratch) {
  run(python, ["hatchling", "build", "--target=wheel", `--directory=${scratch}`]);
  const pyodide = await startWithSteps();
  const [micropip, wheel] = [fetchMicropip(python), scratch].map((folder) => {
    const found = wheelIn(folder);
    if (!found) throw new Error(`There is no wheel in ${folder}.`);
    pyodide.FS.writeFile(`/${found.name}`, found.contents);
    return found.name;
  });
  pyodide.globals.get("add_bytecode")(`/${wheel}`);
  /** @type {string} */
  const lock = await pyodide.globals.get("lock")(`/${micropip}`, `/${wheel}`, PACKAGE);
  return { lock, name: String(wheel), contents: pyodide.FS.readFile(`/${wheel}`) };
}

/**
 * Starts Python as the page does, to see which modules that takes.
 * @param {string} lockFileURL
 */
async function trimmedLibrary(lockFileURL) {
  // Pyodide would look for a forward slash to find the folder, and a Windows path has none.
  const packageBaseUrl = `${dirname(lockFileURL)}/`;
  const asPage = await loadPyodide({
    lockFileURL,
    packageBaseUrl,
    packages: [PACKAGE],
    stdout: () => {},
  });
  const modules = asPage.runPython("import sys, freecell.bridge; ' '.join(sys.modules)");
  // A new interpreter, so that the bytes do not depend on the engine and stay cached over updates.
  const pyodide = await startWithSteps();
  pyodide.globals.get("trim_library")(modules.split(" ").sort(), "/library.zip");
  return pyodide.FS.readFile("/library.zip");
}

/**
 * @param {import("./files.js").Site} site
 * @param {string} python an interpreter with hatchling and pip
 * @returns {Promise<Runtime>}
 */
export async function buildEngine(site, python) {
  const scratch = mkdtempSync(join(tmpdir(), "freecell-wheel-"));
  const wheel = await lockWheel(python, scratch).finally(() =>
    rmSync(scratch, { recursive: true }),
  );
  const wheelFolder = `engine/${digest(wheel.contents)}`;
  const lock = site.write(`${wheelFolder}/pyodide-lock.json`, wheel.lock);

  const wheelPath = site.write(`${wheelFolder}/${wheel.name}`, wheel.contents);
  const library = await trimmedLibrary(join(site.folder, lock));
  const folder = `pyodide/${version}/`;
  const wasm = readFileSync(inPackages("pyodide/pyodide.asm.wasm"));
  site.write(`${folder}pyodide.asm.wasm`, wasm);
  // As .js, because hosts that do not know .mjs give it a type that browsers refuse to import.
  const loader = await bundle("tools/site/loader.js", { external: ["node:*", "ws"] });
  return {
    folder,
    loader: site.writeNamed(`${folder}loader-*.js`, loader),
    library: site.writeNamed(`${folder}library-*.zip`, library),
    lock,
    wheel: wheelPath,
    package: PACKAGE,
    bytes: wasm.length + library.length + wheel.contents.length + wheel.lock.length,
  };
}
