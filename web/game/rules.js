/** Which rules the next game is played by. */

import { VARIANTS } from "../engine/protocol.js";

/** @typedef {import("../engine/protocol.js").Rules} Rules */

/** The game of a first visit and of the daily deal, and the one whose deals are graded. */
export const STANDARD = { variant: VARIANTS[0].variant, cells: VARIANTS[0].cells };

/**
 * These rules, or else the standard ones, with the run limit that the player has chosen.
 * @param {Rules | undefined} rules
 * @param {import("../storage/settings.js").Settings} settings
 * @returns {Rules}
 */
export function preferring(rules, { chosen, values }) {
  const { variant, cells } = rules ?? STANDARD;
  return { variant, cells, limit: rules && !("limit" in chosen) ? rules.limit : values.limit };
}
