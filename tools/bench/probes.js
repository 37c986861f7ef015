/** Stopwatches that `page.py` puts into the page before it loads. */

/** @param {string} selector */
const changeIn = (selector) =>
  new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      resolve(performance.now());
    });
    observer.observe(/** @type {Node} */ (document.querySelector(selector)), { childList: true });
  });

/** @param {string} keys */
function press(keys) {
  for (const key of keys) document.dispatchEvent(new KeyboardEvent("keydown", { key }));
  return performance.now();
}

Object.assign(window, {
  /** Milliseconds from navigation to the first frame of a playable table. */
  playable: new Promise((resolve) => {
    new MutationObserver(() => {
      if (document.body?.dataset.state !== "playing") return;
      requestAnimationFrame(() => resolve(performance.now()));
    }).observe(document, { subtree: true, attributeFilter: ["data-state"] });
  }),

  async courtsDrawn() {
    await Promise.all(Array.from(document.querySelectorAll("img"), (court) => court.decode()));
    return performance.now();
  },

  /**
   * @param {string} source
   * @param {string} target an empty cell
   */
  async timeMove(source, target) {
    press(source);
    const confirmed = changeIn("#moves");
    const start = performance.now();
    press(target);
    // Before this task ends, so before the next frame.
    const isDrawn = Boolean(document.querySelector(`[data-at="${target}"]`));
    return { isDrawn, confirmed: (await confirmed) - start };
  },

  /** Starts noting the time between frames. Returns a function that stops, and gives them. */
  watchFrames() {
    /** @type {number[]} */
    const times = [];
    let isWatching = true;
    /** @param {number} time */
    const note = (time) => {
      times.push(time);
      if (isWatching) requestAnimationFrame(note);
    };
    requestAnimationFrame(note);
    return () => {
      isWatching = false;
      return times.slice(1).map((time, at) => time - times[at]);
    };
  },

  async timeHint() {
    const start = press("i");
    const isHint = () =>
      /Show the move/.test(document.querySelector("#notices")?.textContent ?? "");
    while (!isHint()) await changeIn("#notices");
    return performance.now() - start;
  },

  async timeStatistics() {
    const start = performance.now();
    document
      .querySelector("[data-command=statistics]")
      ?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await changeIn("#totals");
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
  },
});
