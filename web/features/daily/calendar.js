/** A month of daily deals, with those won marked. */

import { locale, t } from "../../messages/messages.js";
import { button, byId, element, icon, setAttributes } from "../../shared/dom.js";
import { dateOf, dayOf, today } from "../../shared/time.js";

const WEEK = 7;

/** From 1 for Monday, which stands where the browser does not know. */
function firstWeekday() {
  const place = Object(new Intl.Locale(locale()));
  return Number((place.getWeekInfo?.() ?? place.weekInfo)?.firstDay ?? 1);
}

/**
 * @param {string} shownDay any day of the month to show
 * @param {{won: Set<string>, onTime: Set<string>}} days
 * @param {(day: string) => unknown} onChoose
 */
export function showCalendar(shownDay, { won, onTime }, onChoose) {
  const shown = dateOf(shownDay);
  /** @type {(months: number, day: number) => Date} */
  const date = (months, day) => new Date(shown.getFullYear(), shown.getMonth() + months, day, 12);
  byId("calendar-month").textContent = t("calendar-month", { date: shown });
  const days = Array.from({ length: date(1, 0).getDate() }, (_, before) => {
    const day = dayOf(date(0, before + 1));
    const attributes = {
      class: onTime.has(day) ? "plain is-won" : won.has(day) ? "plain is-late" : "plain",
      "aria-label": t(won.has(day) ? "calendar-day-won" : "date", {
        date: dateOf(day),
        isOnTime: onTime.has(day),
      }),
      "aria-current": day === today() && "date",
      disabled: day > today(),
    };
    const tick = won.has(day) ? [icon("#icon-check")] : [];
    return button(attributes, () => onChoose(day), String(before + 1), ...tick);
  });
  const intoWeek = (date(0, 1).getDay() + WEEK - firstWeekday()) % WEEK;
  const blanks = Array.from({ length: intoWeek }, () => element("span"));
  const weekdays = Array.from({ length: WEEK }, (_, at) =>
    element("span", {}, t("calendar-weekday", { date: date(0, 1 - intoWeek + at) })),
  );
  byId("calendar-weekdays").replaceChildren(...weekdays);
  byId("calendar-days").replaceChildren(...blanks, ...days);

  for (const [id, months] of Object.entries({ "calendar-earlier": -1, "calendar-later": 1 })) {
    const other = dayOf(date(months, 1));
    const isFuture = other > today();
    setAttributes(byId(id), { "aria-disabled": isFuture && "true" }).onclick = () =>
      isFuture || showCalendar(other, { won, onTime }, onChoose);
  }
}
