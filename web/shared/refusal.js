/** A request that cannot be met, with a message written for the player. */
export class Refusal extends Error {}

/**
 * The message of a refusal. Anything else is a fault, and is thrown on.
 * @param {unknown} error
 */
export function reasonFor(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}
