/** For a first visit only: the rules in pictures while Python loads, and an offer of lessons. */

import { t } from "../../messages/messages.js";
import { byId } from "../../shared/dom.js";
import { openDialog } from "../../ui/dialogs.js";
import { drawPictures } from "../../ui/pictures.js";

/**
 * @param {object} needs
 * @param {import("../../game/session.js").Session} needs.session
 * @param {import("../../ui/notices.js").Notices} needs.notices
 */
export function welcome({ session, notices }) {
  for (const id of ["splash-rules", "welcome"]) drawPictures(byId(id));
  byId("splash-rules").hidden = false;
  const actions = [
    { label: t("welcome-new"), run: () => openDialog("welcome"), isPrimary: true },
    { label: t("welcome-play"), run: () => notices.clear("welcome") },
  ];
  byId("welcome").addEventListener("close", () => notices.clear("welcome"));
  let isFirst = true;
  session.asked.listen((op) => op !== "load" && notices.clear("welcome"));
  session.shown.listen(() => {
    byId("splash-rules").hidden = true;
    if (isFirst && !session.line) notices.show("welcome", { text: t("welcome-goal"), actions });
    else if (session.line) notices.clear("welcome");
    isFirst = false;
  });
}
