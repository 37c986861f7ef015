/** Ways to a game: a new one, or by rules, by number or by fame. */

import { DIFFICULTIES } from "../../engine/protocol.js";
import { STANDARD } from "../../game/rules.js";
import { t } from "../../messages/messages.js";
import { byId } from "../../shared/dom.js";
import { attempt, closeDialogs, onSubmit, openDialog } from "../../ui/dialogs.js";
import { RulesPicker } from "../../ui/rules-picker.js";
import { mindingTheCost } from "./leaving.js";

/** @typedef {import("../../engine/protocol.js").Rules} Rules */

/**
 * @param {object} needs
 * @param {import("./dealer.js").Dealer} needs.dealer
 * @param {import("../../game/session.js").Session} needs.session
 * @param {import("../../game/opener.js").Opener} needs.opener
 * @param {import("../../storage/results.js").Results} needs.results
 * @param {import("../../storage/settings.js").Settings} needs.settings
 */
export function dealingCommands({ dealer, session, opener, results, settings }) {
  const picker = new RulesPicker("choose");
  const number = byId("choose-number", HTMLInputElement);
  const difficulty = byId("choose-difficulty", HTMLSelectElement);
  const chosenRules = () => ({ ...dealer.rules, ...picker.value });
  const ifAccepted = mindingTheCost({ session, results });

  /** @param {Rules} rules */
  const deal = (rules) => ifAccepted((isLeaving) => dealer.deal(rules, isLeaving));

  function offerDifficulty() {
    difficulty.disabled = picker.value.variant !== STANDARD.variant;
  }

  /**
   * @param {Rules} rules
   * @param {string} number
   */
  const openNumber = (rules, number) =>
    attempt("choose-outcome", async () => {
      await opener.choose(rules, { number });
      closeDialogs();
      return undefined;
    });

  difficulty.add(new Option(t("choose-any-level"), "any"));
  for (const [level, cells] of Object.entries(DIFFICULTIES)) {
    const facts = { level, low: Math.min(...cells), high: Math.max(...cells) };
    difficulty.add(new Option(t("choose-level", facts), level));
  }
  byId("choose-variant").addEventListener("change", offerDifficulty);
  onSubmit("choose-rules", () => {
    closeDialogs();
    settings.choose({ difficulty: difficulty.value });
    deal(chosenRules());
  });
  onSubmit("choose-by-number", () => openNumber(chosenRules(), number.value));
  for (const famous of byId("famous").querySelectorAll("button")) {
    const cells = Number(famous.dataset.cells ?? STANDARD.cells);
    famous.addEventListener("click", () =>
      openNumber({ ...dealer.rules, ...STANDARD, cells }, famous.value),
    );
  }

  return {
    newGame: () => deal(dealer.rules),
    choose() {
      picker.show(dealer.rules);
      difficulty.value = settings.values.difficulty;
      offerDifficulty();
      number.value = "";
      openDialog("choose");
    },
  };
}
