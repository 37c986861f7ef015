/** Runs calls of `workload.solved` on Pyodide under Node, and prints what each took as JSON. */

import { loadPyodide } from "pyodide";
import { ROOT } from "../site/files.js";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/project", ROOT);
const solved = pyodide.runPython(`
import json, sys, time
sys.dont_write_bytecode = True
sys.path += ["/project", "/project/py"]
time.process_time = time.perf_counter  # WebAssembly has no clock of its own CPU time
from tools.bench.workload import solved
lambda call: json.dumps(solved(*json.loads(call)))
`);
const { _module } = /** @type {{_module: {HEAP8: Int8Array}}} */ (/** @type {unknown} */ (pyodide));
const runs = process.argv.slice(2).map((call) => ({
  rows: JSON.parse(solved(call)),
  heap: _module.HEAP8.length,
}));
console.log(JSON.stringify(runs));
