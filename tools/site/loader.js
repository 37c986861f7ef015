/** Pyodide's two scripts, bundled as one for the worker to import. */

export { loadPyodide } from "pyodide";
// @ts-expect-error: Pyodide ships no types for this file.
export { default as createPyodideModule } from "pyodide/pyodide.asm.mjs";
