/** The page's end of the worker: requests in order, long questions, and recovery from a crash. */

import { Refusal } from "../shared/refusal.js";
import { Signal } from "../shared/signal.js";

/** The most urgent open question gets all the time. */
export const PRIORITY = { spare: 0, ahead: 1, light: 2, asked: 3 };

const SILENT_SECONDS = { loading: 20, running: 4 };
const MOST_CRASHES_A_MINUTE = 3;

/**
 * @typedef {{op: string} & Record<string, unknown>} Request
 * @typedef {{request: Request, resolve: (value: any) => void, reject: (error: Error) => void}} Call
 * @typedef {{request: Request, resolve: (value: any) => void, reject: (error: Error) => void,
 *   onProgress?: (progress: any) => void, isSuspect?: boolean}} Question
 */

export class Engine {
  /** @type {Signal<number>} the share downloaded */
  loading = new Signal();
  ready = new Signal();
  stalled = new Signal();
  /** @type {Signal<string>} */
  failed = new Signal();

  #address;
  /** @type {Worker | undefined} */
  #worker;
  #isReady = false;
  #hasRun = false;
  #serial = 0;
  #silence = 0;
  /** @type {number[]} */
  #crashes = [];
  /** @type {Map<number, Call>} */
  #calls = new Map();
  /** @type {Map<number, Question>} */
  #questions = new Map();
  /** @type {unknown} the last game that Python confirmed, for a new worker to start from */
  #record;

  /** @param {string} address of the worker's script */
  constructor(address) {
    this.#address = address;
    this.#start();
    // Counting ticks, not the time, so that a computer waking from sleep is no crash.
    setInterval(() => this.#watch(), 1000);
    document.addEventListener("visibilitychange", () => this.#pauseIfHidden());
  }

  /**
   * Answered in the order asked. Rejects with a `Refusal` if Python says no.
   * @param {string} op
   * @param {object} [details]
   * @returns {Promise<any>}
   */
  call(op, details = {}) {
    return new Promise((resolve, reject) => {
      const id = ++this.#serial;
      const request = { ...details, op };
      this.#calls.set(id, { request, resolve, reject });
      this.#post({ id, request });
    });
  }

  /**
   * A question that needs a search.
   * @param {string} question
   * @param {object} details
   * @param {{priority: number, signal?: AbortSignal, onProgress?: (progress: any) => void}} options
   * @returns {Promise<any>} `undefined` if it is cancelled or dropped
   */
  ask(question, details, { priority, signal, onProgress }) {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) return resolve(undefined);
      const number = ++this.#serial;
      const request = { op: "ask", number, question, priority, details };
      this.#questions.set(number, { request, resolve, reject, onProgress });
      this.#post({ request });
      signal?.addEventListener("abort", () => {
        if (this.#questions.delete(number)) this.#post({ request: { op: "cancel", number } });
        resolve(undefined);
      });
    });
  }

  /** @param {object} message */
  #post(message) {
    if (this.#isReady) this.#worker?.postMessage(message);
  }

  #pauseIfHidden() {
    // A link opened in a background tab still needs its first deal.
    this.#post({ isPaused: document.hidden && Boolean(this.#record) });
  }

  #start() {
    this.#silence = 0;
    this.#worker = new Worker(this.#address, { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => this.#recover(event.message ?? "a script did not load");
  }

  /** @param {any} message */
  #receive(message) {
    this.#silence = 0;
    if ("fault" in message) this.#recover(message.fault);
    else if ("loaded" in message) this.loading.emit(message.loaded);
    else if ("isReady" in message) this.#catchUp();
    else if ("news" in message) for (const item of message.news) this.#hear(item);
    else this.#settle(message);
  }

  #catchUp() {
    this.#isReady = true;
    if (this.#record) this.#post({ request: { op: "load", record: this.#record } });
    const waiting = [...this.#calls, ...this.#questions].sort(([a], [b]) => a - b);
    for (const [id, { request }] of waiting) this.#post({ id, request });
    this.#pauseIfHidden();
    if (!this.#hasRun) this.ready.emit();
    this.#hasRun = true;
  }

  /** @param {{id: number, value?: any, refusal?: string}} reply */
  #settle({ id, value, refusal }) {
    const call = this.#calls.get(id);
    this.#calls.delete(id);
    if (value?.cause) this.#record = value.record;
    if (value?.cause === "load") this.#pauseIfHidden();
    if (refusal === undefined) call?.resolve(value);
    else call?.reject(new Refusal(refusal));
  }

  /** @param {{number: number, progress?: unknown, answer?: unknown, refusal?: string}} item */
  #hear({ number, progress, answer, refusal }) {
    const question = this.#questions.get(number);
    if (progress !== undefined) return question?.onProgress?.(progress);
    this.#questions.delete(number);
    if (refusal === undefined) question?.resolve(answer);
    else question?.reject(new Refusal(refusal));
  }

  #watch() {
    const isAwaited = !this.#isReady || this.#calls.size + this.#questions.size > 0;
    this.#silence = this.#worker && isAwaited && !document.hidden ? this.#silence + 1 : 0;
    if (this.#isReady && this.#silence > SILENT_SECONDS.running) {
      this.#recover("it stopped answering");
    } else if (this.#silence === SILENT_SECONDS.loading) {
      if (this.#hasRun) this.#recover("it did not start again");
      else this.stalled.emit();
    }
  }

  /** @param {string} fault */
  #recover(fault) {
    if (!this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
    this.#isReady = false;
    // A question that has been open through two crashes may be their cause.
    for (const [number, question] of this.#questions) {
      if (question.isSuspect) this.#hear({ number });
      question.isSuspect = true;
    }
    const now = performance.now();
    this.#crashes = [...this.#crashes.filter((time) => now - time < 60_000), now];
    if (this.#hasRun && this.#crashes.length <= MOST_CRASHES_A_MINUTE) this.#start();
    else this.failed.emit(fault);
  }
}
