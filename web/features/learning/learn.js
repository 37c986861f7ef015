/** The one way in to lessons and puzzles. */

import { PRIORITY } from "../../engine/client.js";
import { t } from "../../messages/messages.js";
import { asRefusal } from "../../messages/refusal.js";
import { button, byId, element, icon } from "../../shared/dom.js";
import { attempt, closeDialogs, openDialog } from "../../ui/dialogs.js";

/**
 * @param {object} needs
 * @param {import("./lessons.js").Lessons} needs.lessons
 * @param {import("./puzzles.js").Puzzles} needs.puzzles
 * @param {(priority: number) => Promise<void>} needs.gather the player's own mistakes
 * @param {import("../../ui/notices.js").Notices} needs.notices
 */
export function wireLearning({ lessons, puzzles, gather, notices }) {
  /** @param {() => Promise<unknown>} open */
  const opening = (open) => () => {
    closeDialogs();
    return open().catch((error) => notices.flash(asRefusal(error).message));
  };

  async function showLessons() {
    const { ids, done, next } = await lessons.progress();
    const facts = { done: ids.filter((id) => done.has(id)).length, lessons: ids.length };
    byId("learn-course").textContent = t("learn-course", facts);
    const items = ids.map((id, at) => {
      const mark = element(
        "span",
        { class: "mark" },
        done.has(id) ? icon("#icon-check") : String(at + 1),
      );
      const said = element("span", { class: "unseen" }, done.has(id) ? t("learn-done") : "");
      const attributes = {
        class: done.has(id) && "is-done",
        "aria-current": id === next && "step",
      };
      const open = opening(() => lessons.open(id));
      return element("li", {}, button(attributes, open, mark, t("lesson-title", { id }), said));
    });
    byId("learn-lessons").replaceChildren(...items);
  }

  /** @param {boolean} isLooking */
  async function showPuzzles(isLooking) {
    const progress = await puzzles.progress();
    byId("learn-ladder").textContent = t("learn-ladder", progress);
    byId("learn-daily-state").textContent = t("learn-daily-state", progress);
    byId("learn-own-state").textContent = t("learn-own-state", { ...progress, isLooking });
    byId("learn-own", HTMLButtonElement).disabled = !progress.mistakes;
  }

  const commands = {
    nextLesson: opening(() => lessons.open("")),
    nextPuzzle: opening(() => puzzles.next()),
    dailyPuzzle: opening(() => puzzles.open("daily")),
    ownPuzzle: opening(() => puzzles.nextOwn()),
    learn() {
      openDialog("learn");
      return attempt("learn-outcome", async () => {
        await Promise.all([showLessons(), showPuzzles(true)]);
        await gather(PRIORITY.ahead);
        await showPuzzles(false);
        return undefined;
      });
    },
  };
  return { commands, lesson: (/** @type {string} */ id) => opening(() => lessons.open(id))() };
}
