/** Ways to a game other than New game: by rules, by number, by fame, and the daily deal. */

import { dateInWords, dateOf, today } from "../shared/days.js";
import { byId } from "../shared/dom.js";
import { counted } from "../shared/words.js";
import { showCalendar } from "../ui/calendar.js";
import { attempt, closeDialogs, onSubmit, openDialog } from "../ui/dialogs.js";
import { share } from "../ui/outbox.js";
import { RulesPicker } from "../ui/rules-picker.js";
import { STANDARD } from "./dealer.js";
import { resultInWords } from "./sharing.js";

/**
 * @param {import("./parts.js").Parts} parts
 * @param {import("./dealer.js").Dealer} dealer
 * @returns {import("./parts.js").Commands}
 */
export function choosingCommands({ engine, session, keeper, results }, dealer) {
  const picker = new RulesPicker("choose");
  const number = byId("choose-number", HTMLInputElement);
  const chosenRules = () => ({ ...dealer.rules, ...picker.value });

  function offerDifficulty() {
    byId("choose-difficulty", HTMLSelectElement).disabled =
      picker.value.variant !== STANDARD.variant;
  }

  /**
   * @param {import("../types.js").Rules} rules
   * @param {string} text
   */
  const openNumber = (rules, text) =>
    attempt("choose-outcome", () => dealer.open(rules, text).then(() => undefined));

  /** @param {string} day */
  async function playDaily(day) {
    closeDialogs();
    const deal = await engine.call("daily", { day });
    await dealer.open({ ...dealer.rules, ...STANDARD }, String(deal), { daily: day });
  }

  byId("choose-variant").addEventListener("change", offerDifficulty);
  onSubmit("choose-rules", () => {
    closeDialogs();
    dealer.deal(chosenRules());
  });
  onSubmit("choose-by-number", () => openNumber(chosenRules(), number.value));
  for (const famous of byId("famous").querySelectorAll("button")) {
    const cells = Number(famous.dataset.cells ?? STANDARD.cells);
    famous.addEventListener("click", () =>
      openNumber({ ...dealer.rules, ...STANDARD, cells }, famous.value),
    );
  }
  byId("daily-play").addEventListener("click", () => playDaily(today()));

  // Today's deal counts for the calendar however it is reached, as by a friend's link.
  session.opened.listen(async (game) => {
    const { variant, cells, deal } = game.record;
    const isStandard = variant === STANDARD.variant && cells === STANDARD.cells;
    if (!isStandard || game.daily || game.status !== "fresh") return;
    const day = today();
    if (deal === (await engine.call("daily", { day })) && session.game === game) {
      session.note({ daily: day });
    }
  });

  return {
    async choose() {
      picker.offer(await engine.call("variants"), dealer.rules);
      offerDifficulty();
      number.value = "";
      openDialog("choose");
    },
    async daily() {
      await keeper.written;
      const wins = (await results.all()).filter(
        (result) => result.daily && result.outcome === "won",
      );
      const won = new Set(wins.map((win) => String(win.daily)));
      const todays = wins.find((win) => win.daily === today());
      byId("daily-today").textContent =
        `${dateInWords(dateOf(today()))}: ${todays ? `won in ${counted(todays.moves, "move")}` : "not won yet"}. ` +
        `You have won ${counted(won.size, "daily deal")}.`;
      const shareButton = byId("daily-share");
      shareButton.hidden = !todays;
      shareButton.onclick = () =>
        todays &&
        attempt("daily-outcome", () => share(resultInWords(todays, `?deal=${todays.deal}`)));
      showCalendar(today(), won, playDaily);
      openDialog("daily");
    },
  };
}
