/** The daily deal, and its calendar. */

import { preferring, STANDARD } from "../../game/rules.js";
import { t } from "../../messages/messages.js";
import { byId } from "../../shared/dom.js";
import { dateOf, today } from "../../shared/time.js";
import { shareWin } from "../../ui/clipboard.js";
import { attempt, closeDialogs, openDialog } from "../../ui/dialogs.js";
import { showCalendar } from "./calendar.js";

/**
 * @param {object} needs
 * @param {import("../../engine/client.js").Engine} needs.engine
 * @param {import("../../game/session.js").Session} needs.session
 * @param {import("../../game/opener.js").Opener} needs.opener
 * @param {import("../../storage/results.js").Results} needs.results
 * @param {import("../../storage/settings.js").Settings} needs.settings
 */
export function dailyCommands({ engine, session, opener, results, settings }) {
  /** @param {string} day */
  async function play(day) {
    closeDialogs();
    const number = String(await engine.call("daily", { day }));
    const rules = { ...preferring(session.rules, settings), ...STANDARD };
    await opener.choose(rules, { number }, { events: [{ type: "daily", day }] });
  }

  byId("daily-play").addEventListener("click", () => play(today()));

  // Today's deal counts for the calendar however it is reached, as by a friend's link.
  session.shown.listen(async ({ cause, rules, deal }) => {
    const { game } = session;
    const isStandard = rules.variant === STANDARD.variant && rules.cells === STANDARD.cells;
    if (cause !== "load" || !isStandard || game?.status !== "fresh" || game.daily) return;
    const day = today();
    const number = await engine.call("daily", { day }, { isAwaited: false });
    if (deal === number && session.game?.id === game.id) session.tell({ type: "daily", day });
  });

  return {
    async daily() {
      const all = await results.all();
      const wins = (all ?? []).filter((result) => result.daily && result.outcome === "won");
      const won = new Set(wins.map((win) => String(win.daily)));
      const todays = wins.find((win) => win.daily === today());
      const facts = { date: dateOf(today()), isWon: Boolean(todays), moves: todays?.moves ?? 0 };
      byId("daily-today").textContent = all
        ? t("daily-today", { ...facts, count: won.size })
        : t("storage-unreadable");
      const shareButton = byId("daily-share");
      shareButton.hidden = !todays;
      shareButton.onclick = () =>
        todays && attempt("daily-outcome", () => shareWin(todays, `?deal=${todays.deal}`));
      showCalendar(today(), won, play);
      openDialog("daily");
    },
  };
}
