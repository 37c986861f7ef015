/** Boards and solutions brought in as text. */

import { LONGEST_TEXT } from "../../engine/protocol.js";
import { preferring } from "../../game/rules.js";
import { Refusal } from "../../messages/refusal.js";
import { byId } from "../../shared/dom.js";
import { attempt, closeDialogs, onSubmit, openDialog } from "../../ui/dialogs.js";
import { RulesPicker } from "../../ui/rules-picker.js";

/**
 * One letter more than Python reads, so that it can refuse a huge paste without being sent it all.
 * @param {string} id
 */
const pasted = (id) => byId(id, HTMLTextAreaElement).value.slice(0, LONGEST_TEXT + 1);

/**
 * @param {object} needs
 * @param {import("../../engine/client.js").Engine} needs.engine
 * @param {import("../../game/session.js").Session} needs.session
 * @param {import("../../game/opener.js").Opener} needs.opener
 * @param {import("../../storage/settings.js").Settings} needs.settings
 * @param {() => unknown} needs.showMe
 */
export function pasteCommands({ engine, session, opener, settings, showMe }) {
  const picker = new RulesPicker("paste");
  const rules = () => preferring(session.view?.rules, settings);

  onSubmit("paste-board-form", ({ submitter }) =>
    attempt("paste-board-outcome", async () => {
      await opener.choose({ ...rules(), ...picker.value }, { board: pasted("paste-board") });
      closeDialogs();
      if (submitter?.id === "paste-solve") showMe();
      return undefined;
    }),
  );
  onSubmit("paste-moves-form", () =>
    attempt("paste-moves-outcome", async () => {
      const record = session.view?.record;
      if (!record) throw new Refusal("paste-no-game");
      await opener.open(await engine.call("readSolution", { record, text: pasted("paste-moves") }));
      closeDialogs();
      return undefined;
    }),
  );

  return {
    paste() {
      picker.show(rules());
      openDialog("paste");
    },
  };
}
