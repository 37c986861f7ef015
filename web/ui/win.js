/** The panel that appears on an empty table. */

import { button, byId, element, icon } from "../shared/dom.js";
import { againstPar, clockTime, counted, dealName } from "../shared/words.js";

/**
 * @param {import("../types.js").SavedGame} game
 * @param {number} moves
 */
export function showWin(game, moves) {
  const isOwn = game.status === "won";
  byId("win-title").textContent = isOwn ? "You won" : "Solved";
  byId("win-deal").textContent = [
    dealName(game.record.deal),
    game.daily && "daily deal",
    isOwn && game.assisted && "assisted",
  ]
    .filter(Boolean)
    .join(" · ");
  byId("win-moves").textContent = String(moves);
  byId("win-time").textContent = isOwn ? clockTime(game.elapsed) : "–";
  byId("win-par").textContent = "…";
  byId("win-remark").textContent = "Working out par…";
  byId("win-remark").classList.remove("is-triumph");
  byId("win-rematch").replaceChildren();
}

/**
 * @param {number} moves
 * @param {number | null} par
 */
export function showPar(moves, par) {
  byId("win-par").textContent = par === null ? "–" : String(par);
  const isTriumph = par !== null && moves < par;
  const trophy = isTriumph ? [icon("#icon-trophy", "icon trophy")] : [];
  byId("win-remark").replaceChildren(...trophy, parRemark(moves, par));
  byId("win-remark").classList.toggle("is-triumph", isTriumph);
}

/**
 * @param {number} moves
 * @param {number | null} par
 */
export function parRemark(moves, par) {
  if (par === null) return "The solver found no win of its own to compare.";
  if (moves < par)
    return `You beat par by ${counted(par - moves, "move")}. Better than the solver!`;
  return `That is ${againstPar(moves, par)}.`;
}

/**
 * @param {number} cells
 * @param {() => unknown} onAccept
 */
export function offerRematch(cells, onAccept) {
  const label = element("span", {}, `Rematch with ${counted(cells, "cell")}`);
  byId("win-rematch").replaceChildren(button({}, onAccept, label));
}
