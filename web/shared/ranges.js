/** Ranges of whole numbers, each its first and its last. */

/** @typedef {[number, number]} Range */

/**
 * @param {Range[]} ranges
 * @returns {Range[]} in order, with none that touch
 */
export function joined(ranges) {
  /** @type {Range[]} */
  const apart = [];
  for (const [first, last] of ranges.toSorted(([a], [b]) => a - b)) {
    const before = apart.at(-1);
    if (before && first <= before[1] + 1) before[1] = Math.max(before[1], last);
    else apart.push([first, last]);
  }
  return apart;
}
