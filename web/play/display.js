/** Keeps the screen, the screen reader and the speaker in step with the game. */

import { playSound } from "../board/sounds.js";
import { changeInWords } from "../board/speech.js";
import { byId } from "../shared/dom.js";
import { HOME } from "../shared/words.js";
import { keepSnapshot } from "../storage/snapshot.js";
import { showPreferences, wirePreferences } from "../ui/preferences.js";
import { showStatus, showTime, statusInWords } from "../ui/status.js";

const TICK_MS = 250;

/** @param {import("../types.js").View} view */
function tuneFor({ cause, status, steps }) {
  if (cause === "load" || cause === "restart") return "deal";
  if (status === "won") return "win";
  return cause !== "undo" && steps.some((step) => step.to === HOME) ? "home" : "place";
}

/**
 * @param {import("./parts.js").Parts} parts
 * @param {import("../ui/splash.js").Splash} splash
 */
export function showGames({ session, settings, table, notices }, splash) {
  /** @param {Parameters<typeof playSound>[0]} tune */
  const sound = (tune) => settings.values.sound && playSound(tune);

  session.asked.listen(() => notices.flash(""));
  session.guessed.listen((view) => table.show(view));
  session.refused.listen((reason) => {
    notices.flash(reason);
    sound("refusal");
  });
  session.shown.listen((view) => {
    const isOpening = view.cause === "load";
    splash.showGame(view.status === "won");
    showStatus(view);
    showTime(session.clock.elapsed);
    table.show(view, { isDealt: isOpening && view.record.cursor === 0 });
    notices.say(isOpening ? statusInWords(view, undefined) : changeInWords(view));
    sound(tuneFor(view));
  });
  session.settled.listen(() => session.view && keepSnapshot(BUILD.worker, session.view));
  setInterval(() => showTime(session.clock.elapsed), TICK_MS);
  new ResizeObserver(() => table.keepClear(byId("dock").offsetHeight)).observe(byId("dock"));
}

/** @param {import("./parts.js").Parts} parts */
export function applySettings({ session, settings, table, notices }) {
  function apply() {
    const { values } = settings;
    showPreferences(values);
    table.setMirrored(values.hand === "left");
    const limit = session.view?.rules.limit ?? values.limit;
    byId("limit-note").textContent =
      limit === values.limit ? "" : `The game on the table keeps its ${limit} limit.`;
  }
  apply();
  settings.changed.listen(apply);
  session.shown.listen(({ cause }) => (cause === "load" || cause === "limit") && apply());
  wirePreferences((name, value) => {
    settings.choose({ [name]: value });
    if (name === "limit") session.request("setLimit", { limit: value });
    if (name === "sound" && value) playSound("home");
  });

  const seenTip = () => settings.values.tipSeen || settings.choose({ tipSeen: true });
  session.shown.listen(({ cause }) => {
    if (cause === "move") {
      notices.clear("tip");
      seenTip();
    } else if (!settings.values.tipSeen) {
      const verb = matchMedia("(pointer: coarse)").matches ? "tap" : "click";
      const text = `Drag a card, or ${verb} it and then its place.`;
      notices.show("tip", { text, onDismiss: seenTip });
    }
  });
}
