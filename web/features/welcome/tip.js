/** One line on how to move a card, until the player has moved one. */

import { t } from "../../messages/messages.js";

/**
 * @param {object} needs
 * @param {import("../../game/session.js").Session} needs.session
 * @param {import("../../storage/settings.js").Settings} needs.settings
 * @param {import("../../ui/notices.js").Notices} needs.notices
 */
export function offerTip({ session, settings, notices }) {
  const onDismiss = () => settings.values.tipSeen || settings.choose({ tipSeen: true });
  session.shown.listen(({ cause, status }) => {
    if (cause === "move") onDismiss();
    if (settings.values.tipSeen || session.line || status === "won") {
      notices.clear("tip");
    } else {
      const isTouch = matchMedia("(pointer: coarse)").matches;
      notices.show("tip", { text: t("tip", { isTouch }), onDismiss });
    }
  });
}
