/** The ways that a game ends: won, out of moves, or unwinnable from the deal. */

import { PRIORITY } from "../engine/client.js";
import { byId } from "../shared/dom.js";
import { reasonFor } from "../shared/refusal.js";
import { counted, dealName } from "../shared/words.js";
import { offerRematch, showPar, showWin } from "../ui/win.js";

/** @typedef {import("../types.js").SavedGame} SavedGame */

/**
 * Works out par for a win, and keeps it with the result.
 * @param {Pick<import("./parts.js").Parts, "engine" | "results">} parts
 * @param {SavedGame} game
 * @param {number} priority
 * @returns {Promise<number | null>}
 */
export async function parOf({ engine, results }, { resultId, record }, priority) {
  const kept = (await results.get(resultId))?.par;
  if (typeof kept === "number") return kept;
  const par = (await engine.ask("par", { record }, { priority })) ?? null;
  if (par !== null) await results.setPar(resultId, par);
  return par;
}

/**
 * @param {import("./parts.js").Parts} parts
 * @param {import("./coach.js").Coach} coach
 */
export function watchEndings(parts, coach) {
  const { engine, session, navigation, keeper, games, table, notices } = parts;

  /** @param {number} cells */
  async function againWith(cells) {
    if (!session.game) return;
    const { variant, limit, deal, board } = session.game.record;
    const start = deal ? { number: String(deal) } : { board };
    await navigation.open(await engine.call("readChoice", { variant, cells, limit, ...start }));
  }

  /** @param {SavedGame} game */
  async function judgeDeal(game) {
    if (game.verdict === "winnable" || game.status === "won") return;
    const found = await engine.ask("dealVerdict", {}, { priority: PRIORITY.ahead });
    if (!found || session.game !== game) return;
    const { verdict, winsWithCells: cells } = found;
    if (verdict !== "unknown") session.note({ verdict });
    if (verdict !== "lost") return;
    notices.show("deal", {
      text: `${game.record.deal ? dealName(game.record.deal) : "This board"} cannot be won with ${counted(game.record.cells, "cell")}: the solver has proved it. Play on if you like; it will not count as a loss.`,
      actions: cells
        ? [{ label: `Play with ${counted(cells, "cell")}`, run: () => againWith(cells) }]
        : [],
    });
  }

  /**
   * @param {SavedGame} game
   * @param {import("../types.js").View} view
   */
  async function celebrate(game, view) {
    const isCurrent = () => session.view === view;
    showWin(game, view.moveCount);
    if (view.cause === "move" || view.cause === "redo") {
      notices.say(`Won in ${counted(view.moveCount, "move")}.`, true);
      table.celebrate();
      if (document.activeElement?.closest("#table")) byId("win").focus();
    }
    engine.ask("rematch", {}, { priority: PRIORITY.light }).then((cells) => {
      if (typeof cells === "number" && isCurrent()) offerRematch(cells, () => againWith(cells));
    });
    const par = await parOf(parts, game, PRIORITY.ahead);
    if (isCurrent()) showPar(view.moveCount, par);
  }

  session.opened.listen(() => notices.clear("deal"));
  session.asked.listen(() => notices.clear("stuck"));
  session.shown.listen((view) => {
    const game = /** @type {SavedGame} */ (session.game);
    if (view.cause === "load") judgeDeal(game);
    if (view.status === "won") celebrate(game, view);
  });
  session.settled.listen(() => {
    if (session.view?.status !== "stuck") return;
    const actions = [
      { label: "Undo", run: () => session.request("undo") },
      { label: "Restart", run: () => session.request("restart") },
      { label: "Take me back", run: () => coach.takeBack() },
    ];
    notices.show("stuck", {
      text: "No moves left.",
      actions: session.view.record.cursor ? actions : [],
    });
  });

  // A deal left before its proof was finished must still cost nothing.
  keeper.lost.listen(async ({ id, record, verdict: known }) => {
    if (known !== "unknown") return;
    const asking = engine.ask("savedVerdict", { record }, { priority: PRIORITY.spare });
    if ((await asking.catch(reasonFor)) !== "lost") return;
    await games.update(id, (game) => ({ ...game, verdict: "lost" }));
  });
}
