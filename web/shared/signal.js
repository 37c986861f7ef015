/**
 * Something that happens, and those who want to hear of it.
 * @template [Value=void]
 */
export class Signal {
  /** @type {((value: Value) => unknown)[]} */
  #listeners = [];

  /** @param {(value: Value) => unknown} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /**
   * A listener's fault is reported, and does not keep the news from the others.
   * @param {Value} value
   */
  emit(value) {
    for (const listener of this.#listeners) {
      try {
        listener(value);
      } catch (error) {
        reportError(error);
      }
    }
  }
}
