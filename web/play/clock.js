/** Time spent on a game. It stands still while the page is hidden. */

export class Clock {
  #banked = 0;
  #isWound = false;
  /** @type {number | undefined} */
  #since;

  constructor() {
    document.addEventListener("visibilitychange", () => this.set(this.elapsed, this.#isWound));
  }

  /** In whole milliseconds. */
  get elapsed() {
    const running = this.#since === undefined ? 0 : performance.now() - this.#since;
    return Math.round(this.#banked + running);
  }

  /**
   * @param {number} elapsed
   * @param {boolean} isWound
   */
  set(elapsed, isWound) {
    this.#banked = elapsed;
    this.#isWound = isWound;
    this.#since = isWound && !document.hidden ? performance.now() : undefined;
  }
}
