/** Boards, solutions, links and results: brought in, and sent out. */

import { byId } from "../shared/dom.js";
import { Refusal, reasonFor } from "../shared/refusal.js";
import { againstPar, clockTime, counted, dealName } from "../shared/words.js";
import { attempt, closeDialogs, onSubmit, openDialog } from "../ui/dialogs.js";
import { copy, linkTo, share } from "../ui/outbox.js";
import { RulesPicker } from "../ui/rules-picker.js";

// One more than Python reads, so that it can refuse a huge paste without being sent it all.
const MOST_SENT = 1_000_001;
const LINKS = ["deal", "position", "game"];

/**
 * @param {Pick<import("../types.js").Result, "deal" | "daily" | "moves" | "par" | "elapsed" | "assisted">} result
 * @param {string} address
 */
export function resultInWords({ deal, daily, moves, par, elapsed, assisted }, address) {
  const title = daily ? `FreeCell daily, ${daily}` : `FreeCell, ${dealName(deal).toLowerCase()}`;
  const compared = par === null ? "" : ` (${againstPar(moves, par)})`;
  const how = `${counted(moves, "move")}${compared} in ${clockTime(elapsed)}`;
  return `${title}: won${assisted ? " with help" : ""}, ${how}.\n${linkTo(address)}`;
}

/**
 * @param {import("./parts.js").Parts} parts
 * @param {import("./dealer.js").Dealer} dealer
 * @param {() => unknown} showMe
 * @returns {import("./parts.js").Commands}
 */
export function sharingCommands({ engine, session, navigation, results, notices }, dealer, showMe) {
  const picker = new RulesPicker("paste");
  /** @param {string} id */
  const pasted = (id) => byId(id, HTMLTextAreaElement).value.slice(0, MOST_SENT);
  /** @param {string} name */
  const shareField = (name) => /** @type {HTMLInputElement} */ (byId(`share-${name}`));

  onSubmit("paste-board-form", ({ submitter }) =>
    attempt("paste-board-outcome", async () => {
      const rules = { ...dealer.rules, ...picker.value };
      await navigation.open(
        await engine.call("readChoice", { ...rules, board: pasted("paste-board") }),
      );
      closeDialogs();
      if (submitter?.id === "paste-solve") showMe();
      return undefined;
    }),
  );
  onSubmit("paste-moves-form", () =>
    attempt("paste-moves-outcome", async () => {
      if (!session.game)
        throw new Refusal("Open the deal or board that these moves are for first.");
      await navigation.open(await engine.call("readSolution", { text: pasted("paste-moves") }));
      return undefined;
    }),
  );
  for (const copier of byId("share").querySelectorAll("button[value]")) {
    const field = shareField(String(copier.getAttribute("value")));
    copier.addEventListener("click", () =>
      attempt("share-outcome", async () => {
        if (!field.value) throw new Refusal("No moves have been played yet.");
        await copy(field.value, field);
        return `Copied: ${field.labels?.[0].textContent?.toLowerCase()}.`;
      }),
    );
  }

  return {
    async paste() {
      picker.offer(await engine.call("variants"), dealer.rules);
      openDialog("paste");
    },
    async share() {
      if (!session.game) return notices.flash("There is no game to share yet.");
      /** @type {import("../types.js").Shared} */
      const shared = await engine.call("share");
      for (const [name, text] of Object.entries(shared)) {
        shareField(name).value = LINKS.includes(name) ? linkTo(text) : text;
      }
      openDialog("share");
    },
    async shareResult() {
      const { game, view } = session;
      if (!game || !view) return;
      const par = (await results.get(game.resultId))?.par ?? null;
      const result = { ...game, deal: view.deal, moves: view.moveCount, par };
      notices.flash(await share(resultInWords(result, view.address)).catch(reasonFor));
    },
  };
}
