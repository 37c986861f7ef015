/** The last view, to play from while Python starts. Only a cache: the saved game decides. */

import { readLocal, writeLocal } from "./local.js";

/** @typedef {import("../types.js").View} View */

/**
 * @param {string} build another build's views may have another shape
 * @param {View} view
 */
export const keepSnapshot = (build, view) => writeLocal("table", { build, view });

/**
 * @param {string} build
 * @param {import("../types.js").GameRecord} record
 * @returns {View | undefined}
 */
export function snapshotOf(build, record) {
  const kept = /** @type {{build?: string, view?: View} | undefined} */ (readLocal("table"));
  const isSame =
    kept?.build === build && JSON.stringify(kept.view?.record) === JSON.stringify(record);
  return isSame && kept.view ? { ...kept.view, cause: "load", steps: [] } : undefined;
}
