/** Puts the player's settings into effect. */

import { setSpeed } from "../../board/motion.js";
import { playSound } from "../../board/sounds.js";
import { LIMITS } from "../../engine/protocol.js";
import { t } from "../../messages/messages.js";
import { byId } from "../../shared/dom.js";
import { openDialog } from "../../ui/dialogs.js";
import { showPreferences, wirePreferences } from "./preferences.js";

/**
 * @param {object} needs
 * @param {import("../../game/session.js").Session} needs.session
 * @param {import("../../storage/settings.js").Settings} needs.settings
 * @param {import("../../board/board.js").Board} needs.board
 */
export function settingsCommands({ session, settings, board }) {
  for (const limit of LIMITS) {
    byId("setting-limit", HTMLSelectElement).add(new Option(t("limit-option", { limit }), limit));
  }

  function apply() {
    const { values } = settings;
    showPreferences(values);
    setSpeed(values.speed);
    board.setMirrored(values.hand === "left");
    const limit = session.rules?.limit ?? values.limit;
    byId("limit-note").textContent = limit === values.limit ? "" : t("limit-kept", { limit });
  }

  apply();
  settings.changed.listen(apply);
  session.shown.listen(({ cause }) => (cause === "load" || cause === "limit") && apply());
  wirePreferences((name, value) => {
    settings.choose({ [name]: value });
    if (name === "limit" && !session.line) session.request("setLimit", { limit: String(value) });
    if (name === "sound" && value) playSound("home");
  });
  return { settings: () => openDialog("settings") };
}
