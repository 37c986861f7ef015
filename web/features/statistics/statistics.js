/** The player's past: statistics, and the way back into any game of the history. */

import { PRIORITY } from "../../engine/client.js";
import { STANDARD } from "../../game/rules.js";
import { summarise, under } from "../../game/summary.js";
import { asRefusal, Refusal } from "../../messages/refusal.js";
import { byId } from "../../shared/dom.js";
import { asPlayed } from "../../storage/merging.js";
import { attempt, closeDialogs, openDialog } from "../../ui/dialogs.js";
import { RulesPicker } from "../../ui/rules-picker.js";
import { showNoStatistics, showStatistics } from "./view.js";

/** @typedef {import("../../storage/kinds.js").Result} Result */

// A page closed just after a win has not worked out its par; the latest such are made good.
const MOST_PARS_OWED = 5;

/**
 * @param {object} needs
 * @param {import("../../game/session.js").Session} needs.session
 * @param {import("../../game/opener.js").Opener} needs.opener
 * @param {import("../../game/par.js").Pars} needs.pars
 * @param {import("../../storage/results.js").Results} needs.results
 * @param {(record: import("../../engine/protocol.js").GameRecord) => unknown} needs.review
 */
export function statisticsCommands({ session, opener, pars, results, review }) {
  const picker = new RulesPicker("statistics");
  /** @type {Result[] | undefined} */
  let all;

  /**
   * @param {Result} result
   * @param {"replay" | "review"} how
   */
  async function lookBack(result, how) {
    const game = await opener.find(result.gameId);
    if (!game) throw new Refusal("history-not-stored");
    const played = game.ending ?? game.record;
    const record = { ...asPlayed(played), cursor: 0 };
    const line = how === "replay" ? { mode: /** @type {const} */ ("watching"), record } : undefined;
    if (!(await opener.resume(game, { line }))) throw new Refusal("history-unreadable");
    closeDialogs();
    if (how === "review") review(played);
    return undefined;
  }

  function showChosen() {
    if (!all) {
      showNoStatistics();
      return attempt("statistics-outcome", () => Promise.reject(new Refusal("storage-unreadable")));
    }
    const chosen = under(all, picker.value);
    showStatistics(chosen, summarise(chosen), (result, how) =>
      attempt("statistics-outcome", () => lookBack(result, how)),
    );
  }

  async function payParsOwed() {
    const owed = (all ?? []).filter((result) => result.outcome === "won" && result.par === null);
    for (const { gameId } of owed.slice(-MOST_PARS_OWED)) {
      const game = await opener.find(gameId);
      if (game) await pars.of(game, PRIORITY.spare).catch(asRefusal);
    }
  }

  byId("statistics-rules").addEventListener("change", showChosen);
  return {
    async statistics() {
      all = await results.all();
      picker.show(session.rules ?? STANDARD);
      openDialog("statistics");
      showChosen();
      await payParsOwed();
    },
  };
}
