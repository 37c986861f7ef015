/** Calendar dates as `2027-01-31`, by the player's own clock. */

/** @param {Date} date */
export const dayOf = (date) =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");

export const today = () => dayOf(new Date());

/** @param {string} day */
export const dateOf = (day) => new Date(`${day}T12:00`);

/** @param {Date | number} date */
export const dateInWords = (date) =>
  new Date(date).toLocaleDateString("en-GB", { day: "numeric", month: "long", year: "numeric" });
