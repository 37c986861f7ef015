/** Says when no move is left, and offers the ways out. */

import { isOver } from "../../game/life-cycle.js";
import { t } from "../../messages/messages.js";

/**
 * @param {object} needs
 * @param {import("../../game/session.js").Session} needs.session
 * @param {import("../../ui/notices.js").Notices} needs.notices
 * @param {() => unknown} needs.takeBack
 */
export function watchForStuck({ session, notices, takeBack }) {
  const actions = [
    { label: t("page-undo"), run: () => session.request("undo", {}) },
    { label: t("page-restart"), run: () => session.restart() },
    { label: t("coach-back"), run: () => takeBack() },
  ];
  session.shown.listen(({ status, canRestart }) => {
    notices.clear("stuck");
    if (status !== "stuck" || !["game", "watching"].includes(session.mode)) return;
    if (session.game?.strict && isOver(session.game)) return; // lost for good, and told so
    const offered = actions.slice(0, session.game?.verdict === "winnable" ? undefined : -1);
    notices.show("stuck", { text: t("stuck"), actions: canRestart ? offered : [] });
  });
}
