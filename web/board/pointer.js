/** Mouse, touch and pen: taps, double taps, drags, and a look at a buried card. */

import { AWAY } from "../engine/protocol.js";
import { land } from "./motion.js";
import { notationOf } from "./scene.js";

const DRAG_PIXELS = 4;
const SLIP_PIXELS = { mouse: 8, other: 16 };
const DOUBLE_TAP_MS = 350;
const ECHO_MS = 250;
const LONG_PRESS_MS = 420;
const PEEK_LINGERS_MS = 900;
const RIGHT_BUTTON = 2;

/**
 * @typedef {import("./scene.js").Spot} Spot
 * @typedef {object} Press
 * @property {PointerEvent} down
 * @property {Spot | undefined} spot
 * @property {number} timer
 * @property {number} furthest
 * @property {boolean} [isLong]
 * @property {boolean} [isDouble]
 * @property {{cards: string[], heldBefore: Spot | undefined}} [drag]
 */

export class Pointer {
  #board;
  #selection;
  #isOneTap;
  /** @type {Press | undefined} */
  #press;
  #lastTap = { time: Number.NEGATIVE_INFINITY, card: "", x: 0, y: 0 };
  #lastRelease = Number.NEGATIVE_INFINITY;
  #peekTimer = 0;

  /**
   * @param {import("./board.js").Board} board
   * @param {import("./selection.js").Selection} selection
   * @param {() => boolean} isOneTap
   */
  constructor(board, selection, isOneTap) {
    this.#board = board;
    this.#selection = selection;
    this.#isOneTap = isOneTap;
    const { root } = board;
    root.addEventListener("pointerdown", (event) => this.#down(event));
    root.addEventListener("pointermove", (event) => this.#move(event));
    root.addEventListener("pointerup", (event) => this.#up(event));
    root.addEventListener("pointercancel", (event) => this.#ours(event) && this.cancel());
    root.addEventListener("click", (event) => this.#click(event));
    root.addEventListener("contextmenu", (event) => event.preventDefault());
    // Only a mouse event knows the system's own double-click time.
    root.addEventListener("mousedown", (event) => {
      if (this.#press) this.#press.isDouble = event.detail > 1;
    });
    addEventListener("blur", () => this.cancel());
    board.resized.listen(() => this.cancel());
    board.drawn.listen(() => this.#press?.drag && !selection.held && this.cancel());
  }

  /** Puts back whatever is being dragged. */
  cancel() {
    const drag = this.#release()?.drag;
    if (drag) this.#selection.hold(undefined);
  }

  /** @param {PointerEvent} event */
  #ours(event) {
    return event.pointerId === this.#press?.down.pointerId ? this.#press : undefined;
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (isPretended(event) || (this.#press && !event.isPrimary)) return;
    this.cancel();
    const { x, y } = this.#board.root.getBoundingClientRect();
    const spot = this.#board.scene?.spotAt(event.clientX - x, event.clientY - y);
    this.#peek(event.button === RIGHT_BUTTON ? spot?.card : undefined);
    /** @type {Press} */
    const press = { down: event, spot, timer: 0, furthest: 0 };
    if (event.pointerType !== "mouse" || this.#isOneTap()) {
      press.timer = setTimeout(() => {
        press.isLong = true;
        this.#peek(spot?.card);
      }, LONG_PRESS_MS);
    }
    this.#press = press;
    if (event.isTrusted) this.#board.root.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#ours(event);
    if (!press?.spot?.card || press.down.button !== 0) return;
    const [across, down] = offset(press, event);
    press.furthest = Math.max(press.furthest, Math.hypot(across, down));
    if (!isSlip(press)) clearTimeout(press.timer);
    if (!press.drag && press.furthest > DRAG_PIXELS && this.#selection.canLift(press.spot)) {
      const cards = this.#board.scene?.runFrom(press.spot.card) ?? [];
      press.drag = { cards, heldBefore: this.#selection.held };
      this.#selection.hold(press.spot);
      const drawn = cards.map((card) => this.#board.elements.card(card));
      for (const card of drawn) land(card);
      this.#board.elements.mark("is-dragged", drawn);
    }
    for (const card of press.drag?.cards ?? []) {
      this.#board.elements.card(card).style.transform = `translate(${across}px, ${down}px)`;
    }
  }

  /** @param {PointerEvent} event */
  #up(event) {
    if (!this.#ours(event)) return;
    this.#move(event);
    const press = /** @type {Press} */ (this.#release());
    this.#lastRelease = event.timeStamp;
    if (press.down.button !== 0) return;
    const { spot, drag } = press;
    if (!spot) {
      this.#selection.putDown();
    } else if (isSlip(press)) {
      if (drag) this.#selection.hold(drag.heldBefore);
      this.#tap(spot, press, event.timeStamp);
    } else if (drag) {
      this.#drop(spot, offset(press, event));
    } else if (spot.card && !this.#selection.canLift(spot)) {
      this.#selection.explain(spot.card);
    }
  }

  #release() {
    const press = this.#press;
    this.#press = undefined;
    if (!press) return undefined;
    clearTimeout(press.timer);
    this.#peekTimer = setTimeout(() => this.#peek(undefined), PEEK_LINGERS_MS);
    this.#board.putBack(press.drag?.cards ?? []);
    this.#board.elements.mark("is-dragged", []);
    return press;
  }

  /**
   * @param {Spot} spot
   * @param {number[]} offset
   */
  #drop(spot, [across, down]) {
    const { scene } = this.#board;
    const place = scene?.places.get(spot.card ?? "");
    const pile = place && scene?.pileUnder(place.x + across, place.y + down);
    if (pile && pile !== spot.pile) this.#selection.moveTo(notationOf(pile));
    else this.#selection.hold(undefined);
  }

  /**
   * @param {Spot} spot
   * @param {Press} press
   * @param {number} time
   */
  #tap(spot, press, time) {
    const { card = "" } = spot;
    const selection = this.#selection;
    const last = this.#lastTap;
    const { clientX: x, clientY: y } = press.down;
    // In one-tap play, the second half of a habitual double tap would move the card underneath.
    const isEcho =
      time - last.time < ECHO_MS && Math.hypot(x - last.x, y - last.y) < SLIP_PIXELS.mouse;
    const isOneTap = this.#isOneTap() && !selection.held;
    if (isOneTap && isEcho) return;
    this.#lastTap = { time, card, x, y };
    const isMouse = press.down.pointerType === "mouse";
    const isDouble = isMouse ? press.isDouble : time - last.time < DOUBLE_TAP_MS;
    const isCovered = (this.#board.scene?.runFrom(card).length ?? 0) > 1;
    if (press.isLong && isCovered && !(isOneTap && selection.canLift(spot))) return; // only a look
    if (isDouble && card && last.card === card && selection.held?.card === card) {
      selection.moveTo(AWAY);
    } else if (!isOneTap || press.isLong) {
      selection.choose(spot);
    } else if (card) {
      selection.tap(card);
    }
  }

  /**
   * A click with no press before it comes from a screen reader or voice control. Neither can drag
   * or hold, so it always chooses, and every destination stays within reach.
   * @param {MouseEvent} event
   */
  #click(event) {
    const followsPress = event.timeStamp - this.#lastRelease < 1000;
    this.#lastRelease = Number.NEGATIVE_INFINITY;
    const spot = this.#board.elements.spotOf(event.target);
    if (!spot || (followsPress && event.detail > 0)) return;
    this.#selection.choose(spot);
  }

  /** @param {string | undefined} card */
  #peek(card) {
    clearTimeout(this.#peekTimer);
    this.#board.elements.mark("is-peeked", card ? [this.#board.elements.card(card)] : []);
  }
}

/**
 * @param {Press} press
 * @param {PointerEvent} event
 */
const offset = ({ down }, event) => [event.clientX - down.clientX, event.clientY - down.clientY];

/**
 * A screen reader's press lands on the middle of a card, which another may cover. Its click tells.
 * @param {PointerEvent} event
 */
function isPretended({ pointerType, width, pressure }) {
  if (pointerType === "touch") return width === 0;
  return pointerType === "mouse" && pressure === 0 && navigator.userAgent.includes("Android");
}

/** @param {Press} press */
const isSlip = ({ down, furthest }) =>
  furthest <= (down.pointerType === "mouse" ? SLIP_PIXELS.mouse : SLIP_PIXELS.other);
