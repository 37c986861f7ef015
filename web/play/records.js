/** The player's past: statistics, history, and the games left unfinished. */

import { PRIORITY } from "../engine/client.js";
import { byId } from "../shared/dom.js";
import { Refusal, reasonFor } from "../shared/refusal.js";
import { freshGame } from "../storage/games.js";
import { attempt, closeDialogs, openDialog } from "../ui/dialogs.js";
import { RulesPicker } from "../ui/rules-picker.js";
import { showStatistics } from "../ui/statistics.js";
import { showUnfinished } from "../ui/unfinished.js";
import { parOf } from "./endings.js";
import { summarise } from "./summary.js";

/** @typedef {import("../types.js").Result} Result */

// A page closed just after a win has not worked out its par; the latest such are made good.
const MOST_PARS_OWED = 5;

/**
 * @param {import("./parts.js").Parts} parts
 * @param {import("./dealer.js").Dealer} dealer
 * @param {import("./reviewer.js").Reviewer} reviewer
 * @returns {import("./parts.js").Commands}
 */
export function recordCommands(parts, dealer, reviewer) {
  const { engine, session, navigation, keeper, games, results } = parts;
  const picker = new RulesPicker("statistics");
  /** @type {Result[]} */
  let all = [];

  /**
   * Opens a copy that shares its result, so that playing on from it counts once.
   * @param {Result} result
   * @param {"replay" | "review"} how
   */
  async function lookBack(result, how) {
    const game = await games.get(result.gameId);
    if (!game) throw new Refusal("The moves of that game are not stored here.");
    if (game.status !== "won") await games.update(game.id, (it) => ({ ...it, assisted: true }));
    const played = game.ending ?? game.record;
    const turns = played.turns.slice(0, played.cursor);
    const record = { ...played, turns, cursor: how === "review" ? turns.length : 0 };
    const copy = freshGame({ record, address: game.address });
    if (!(await navigation.resume({ ...copy, resultId: result.id, daily: result.daily }))) {
      throw new Refusal("The moves of that game could not be read.");
    }
    closeDialogs();
    if (how === "review") reviewer.review();
    return undefined;
  }

  function showChosen() {
    const { variant, cells } = picker.value;
    const chosen = all.filter((result) => result.variant === variant && result.cells === cells);
    showStatistics(chosen, summarise(chosen), (result, how) =>
      attempt("statistics-outcome", () => lookBack(result, how)),
    );
  }

  async function listUnfinished() {
    await keeper.written;
    const [stored, variants] = await Promise.all([games.unfinished(), engine.call("variants")]);
    showUnfinished(
      stored.filter((game) => game.id !== session.game?.id),
      variants,
      {
        async resume(game) {
          closeDialogs();
          await navigation.resume(game);
        },
        async drop({ id }) {
          await games.update(id, (game) => ({ ...game, status: "ended" }));
          await listUnfinished();
          byId("unfinished").querySelector("button")?.focus();
        },
      },
    );
  }

  async function payParsOwed() {
    const owed = all.filter((result) => result.outcome === "won" && result.par === null);
    for (const { gameId } of owed.slice(-MOST_PARS_OWED)) {
      const game = await games.get(gameId);
      if (game) await parOf(parts, game, PRIORITY.spare).catch(reasonFor);
    }
  }

  byId("statistics-rules").addEventListener("change", showChosen);
  return {
    async statistics() {
      await keeper.written;
      all = await results.all();
      picker.offer(await engine.call("variants"), dealer.rules);
      showChosen();
      openDialog("statistics");
      await payParsOwed();
    },
    async unfinished() {
      await listUnfinished();
      openDialog("unfinished");
    },
  };
}
