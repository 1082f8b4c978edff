// @ts-check
// On a phone the table scrolls and the dock stays. This sizes the board and scrolls so that a choice can be seen.

/** The same test as in phone.css. */
export const phone = matchMedia("(max-width: 820px), (max-height: 34rem)");

const GAP = 8;
const FAIR_BOARD = 230; // it shrinks below this only for what can be clicked
const LEAST_BOARD = 150;
const WORTH_GROWING = 48; // for less, a board that keeps still is better

/** @typedef {{top: number, bottom: number}} Span */

/**
 * @param {Element[]} elements
 * @returns {Span}
 */
function spanOf(elements) {
  const boxes = elements.map((each) => each.getBoundingClientRect());
  return { top: Math.min(...boxes.map((box) => box.top)) - GAP, bottom: Math.max(...boxes.map((box) => box.bottom)) + GAP };
}

/** @param {Span} span */
const heightOf = ({ top, bottom }) => bottom - top;

export class Fitting {
  #root;
  #dock;
  #room = Infinity;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} dock
   */
  constructor(root, dock) {
    this.#root = root;
    this.#dock = dock;
  }

  // The height that the dock leaves. On its side, a phone may have the dock beside what scrolls.
  get #floor() {
    return getComputedStyle(this.#dock).position === "sticky" ? innerHeight - this.#dock.offsetHeight : innerHeight;
  }

  /**
   * Those that scroll with the page.
   * @param {string} selector
   */
  #all(selector) {
    const isPinned = getComputedStyle(this.#root.querySelector(".boards") ?? this.#root).position === "fixed";
    const pinned = isPinned ? ".dock, .boards" : ".dock";
    return [...this.#root.querySelectorAll(selector)].filter((each) => !each.closest(pinned) && each.getClientRects().length);
  }

  get #targets() {
    return this.#all(".target:not(.mat, .echo)");
  }

  // After any drawing; returns whether all that can be clicked is in view.
  // On a wide screen the dock only ever grows, or the board would change size at each move.
  hold() {
    this.#dock.style.minHeight = phone.matches ? "" : `${Math.min(this.#dock.offsetHeight, innerHeight * 0.28)}px`;
    document.documentElement.style.scrollPaddingBottom = phone.matches ? `${innerHeight - this.#floor + GAP}px` : "";
    const { top, bottom } = spanOf(this.#targets);
    return !phone.matches || (top >= -GAP && bottom <= this.#floor + GAP);
  }

  /**
   * Shows as much as fits of what a seat's choice needs, the most needed first.
   * @param {string} seat
   */
  reveal(seat) {
    if (!phone.matches) return;
    const { classList } = this.#dock;
    classList.remove("with-gauge");
    const wasClear = this.#settle(seat);
    if (this.#all(".gauge").slice(0, 1).every((each) => each.getBoundingClientRect().top >= 0)) return;
    // The goal has scrolled away, so the dock repeats it, unless that would hide some of the choice.
    classList.add("with-gauge");
    if ((this.#settle(seat) || !wasClear) && this.#dock.scrollHeight <= this.#dock.clientHeight) return;
    classList.remove("with-gauge");
    this.#settle(seat);
  }

  /**
   * Returns whether all that can be clicked is in view.
   * @param {string} seat
   */
  #settle(seat) {
    this.#dock.classList.remove("with-wallet");
    if (!this.#show(seat)) {
      this.#dock.classList.add("with-wallet");
      this.#show(seat);
    }
    return this.hold();
  }

  /**
   * Returns whether the seat's counters are in view.
   * @param {string} seat
   */
  #show(seat) {
    const floor = this.#floor, targets = this.#targets, boards = this.#all(".board");
    const own = this.#all(`.mat[data-seat="${CSS.escape(seat)}"]:has(.counter, .zone)`);
    const purse = this.#all(`.mat[data-seat="${CSS.escape(seat)}"] :is(.counter, .chip)`), commons = this.#all(".commons, .middle > .dice");
    if (boards.length === 1) this.#size(boards[0], floor, targets, [...commons, ...own]);
    /** @type {Element[]} */
    let shown = [];
    for (const more of [targets, boards, purse, commons, own, ...[".trial", ".gauges", ".mats", ".turn-shape", ".goal", ".bar"].map((each) => this.#all(each))]) {
      if (!shown.length || heightOf(spanOf([...shown, ...more])) <= floor + GAP) shown = [...shown, ...more];
    }
    const { top, bottom } = spanOf(shown);
    if (shown.length) scrollBy(0, Math.min(top + GAP / 2, Math.max(0, bottom - floor)));
    return purse.every((each) => each.getBoundingClientRect().top >= 0 && each.getBoundingClientRect().bottom <= floor);
  }

  /**
   * @param {Element} board
   * @param {number} floor
   * @param {Element[]} targets
   * @param {Element[]} wanted
   */
  #size(board, floor, targets, wanted) {
    const beside = (/** @type {Element[]} */ others) => floor - heightOf(spanOf([board, ...others])) + board.clientHeight;
    const generous = beside([...targets, ...wanted]), room = Math.max(LEAST_BOARD, generous >= FAIR_BOARD ? generous : beside(targets));
    if (room >= this.#room && room < this.#room + WORTH_GROWING) return;
    this.#room = room;
    /** @type {HTMLElement} */ (board).style.setProperty("--room", `${room}px`);
  }
}
