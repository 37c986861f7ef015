import { inWords } from "./messages.js";

/** A request that cannot be met. Logic reads its code; its message is for the player. */
export class Refusal extends Error {
  /**
   * @param {import("./messages.js").Name} code
   * @param {import("./messages.js").Facts} [facts]
   */
  constructor(code, facts = {}) {
    super(inWords({ code, facts }));
    this.code = code;
  }
}

/**
 * Anything but a refusal is a fault, and is thrown on.
 * @param {unknown} error
 */
export function asRefusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/** @param {import("./messages.js").Reason} reason from Python, whose codes a test holds to the catalogue */
export const refusalOf = ({ code, facts }) =>
  new Refusal(/** @type {import("./messages.js").Name} */ (code), facts);
