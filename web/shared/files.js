/** Where the page finds the rest of its build. The single file has `single/files.js` in its place. */

/** @param {string} path */
export const urlOf = (path) => path;

export const makeWorker = () => new Worker(BUILD.worker, { type: "module" });
