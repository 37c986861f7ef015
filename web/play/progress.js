/** How a saved game follows the table: from fresh, to playing, to won. */

/** @typedef {import("../types.js").SavedGame} SavedGame */

/**
 * What a new view changes in the saved game.
 * @param {SavedGame} game
 * @param {import("../types.js").View} view
 * @param {boolean} wasShown whether the player asked to be shown a win of it
 * @returns {Partial<SavedGame>}
 */
export function factsAfter(game, view, wasShown) {
  const { record, cause } = view;
  if (cause === "load") return {};
  const isPlayed = cause === "move";
  // A line that came in the address stays there until the game leaves it.
  const address = ["move", "line", "limit"].includes(cause) ? view.address : game.address;
  const facts = { record, address, updatedAt: Date.now() };
  const isWon = view.status === "won" && (isPlayed || wasShown || game.status !== "fresh");
  // The figures of a win stand whatever follows, and those of a loss until play goes on.
  if (game.status === "won" || (game.status === "ended" && !isPlayed && !isWon)) {
    return { ...facts, ending: game.ending ?? game.record };
  }
  const status = isWon ? "won" : isPlayed ? "playing" : game.status;
  return { ...facts, ending: null, moves: view.moveCount, status };
}
