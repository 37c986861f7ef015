/** Keeps the screen, the screen reader and the speaker in step with the game. */

import { playSound } from "../board/sounds.js";
import { changeInWords } from "../board/speech.js";
import { HOME } from "../engine/protocol.js";
import { byId } from "../shared/dom.js";
import { roomInWords, showStatus, showTime, statusInWords } from "./status.js";

const TICK_MS = 250;

/** @param {import("../engine/protocol.js").View} view */
function tuneFor({ cause, status, steps }) {
  if (cause === "load" || cause === "restart") return "deal";
  if (status === "won" && steps.length) return "win";
  return cause !== "undo" && steps.some((step) => step.to === HOME) ? "home" : "place";
}

/**
 * @param {object} needs
 * @param {import("../game/session.js").Session} needs.session
 * @param {import("../game/seat.js").Seat} needs.seat
 * @param {import("../storage/settings.js").Settings} needs.settings
 * @param {import("../board/board.js").Board} needs.board
 * @param {import("../ui/notices.js").Notices} needs.notices
 */
export function displayCommands({ session, seat, settings, board, notices }) {
  /** @param {Parameters<typeof playSound>[0]} tune */
  const sound = (tune) => settings.values.sound && playSound(tune);

  session.asked.listen(() => notices.flash(""));
  session.guessed.listen((view) => {
    board.marks.clear();
    board.show(view);
  });
  session.refused.listen(({ message }) => {
    notices.flash(message);
    sound("refusal");
  });
  session.shown.listen((view) => {
    const isOpening = view.cause === "load";
    if (view.cause === "move") notices.flash(""); // a refusal of the change before it is stale
    showStatus(view, session);
    showTime(seat.elapsed);
    board.marks.clear();
    board.show(view, { isDealt: isOpening && view.record.cursor === 0 });
    notices.say(isOpening ? statusInWords(view, undefined) : changeInWords(view));
    sound(tuneFor(view));
  });
  for (const news of [session.told, settings.changed])
    news.listen(() => session.view && showStatus(session.view, session));
  setInterval(() => showTime(seat.elapsed), TICK_MS);
  new ResizeObserver(() => board.keepClear(byId("dock").offsetHeight)).observe(byId("dock"));

  session.asked.listen(() => notices.clear("room"));
  return {
    room: () => session.view && notices.show("room", { text: roomInWords(session.view) }),
    status() {
      const elapsed = settings.values.showClock ? seat.elapsed : undefined;
      if (session.view) notices.flash(statusInWords(session.view, elapsed));
    },
  };
}
