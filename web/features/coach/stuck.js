/** Says when no move is left, and offers the ways out. */

import { t } from "../../messages/messages.js";

/**
 * @param {object} needs
 * @param {import("../../game/session.js").Session} needs.session
 * @param {import("../../ui/notices.js").Notices} needs.notices
 * @param {import("./coach.js").Coach} needs.coach
 */
export function watchForStuck({ session, notices, coach }) {
  const actions = [
    { label: t("page-undo"), run: () => session.request("undo", {}) },
    { label: t("page-restart"), run: () => session.restart() },
    { label: t("coach-back"), run: () => coach.takeBack() },
  ];
  session.shown.listen(({ status, canRestart }) => {
    notices.clear("stuck");
    if (status !== "stuck" || session.mode === "review") return;
    notices.show("stuck", { text: t("stuck"), actions: canRestart ? actions : [] });
  });
}
