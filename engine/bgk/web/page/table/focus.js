// @ts-check
// Drawing replaces elements, so whoever plays by keyboard is put back where they were, or as near as can be.

/** @typedef {{key?: string, handles?: string, centre: number[]}} Spot */

const FOCUSABLE = "[tabindex], a, button, input, select, dialog, dialog *";

export class Focus {
  /** @type {Spot | null} It outlasts the animations and the others' turns, in which nothing can be chosen. */
  #last = null;
  #isPlacing = false;

  /**
   * @param {HTMLElement} root
   * @param {{isByKeyboard: boolean}} input
   */
  constructor(root, input) {
    this.root = root;
    this.input = input;
    root.addEventListener("focusin", () => this.#isPlacing || this.#note());
    root.addEventListener("keydown", () => this.#note(), { capture: true });
  }

  /** @param {() => void} draw */
  keep(draw) {
    draw();
    if (!this.input.isByKeyboard || document.activeElement?.matches(FOCUSABLE)) return;
    this.#isPlacing = true;
    this.#best()?.focus({ preventScroll: true });
    this.#isPlacing = false;
  }

  #note() {
    const element = /** @type {HTMLElement} */ (document.activeElement);
    const { key, handles } = element.dataset;
    if (key || handles) this.#last = { key, handles, centre: centreOf(element) };
  }

  /** @returns {HTMLElement | undefined} */
  #best() {
    const last = this.#last, targets = this.#all(".target[tabindex]");
    if (last?.handles && targets.length) {
      /** @param {HTMLElement} element */
      const distance = (element) => Math.hypot(...centreOf(element).map((value, axis) => value - last.centre[axis]));
      return targets.find((each) => each.dataset.handles === last.handles) ?? targets.toSorted((one, other) => distance(one) - distance(other))[0];
    }
    const same = this.#all("[data-key]:not(:disabled)").find((each) => each.dataset.key === last?.key);
    return same ?? this.#all(".target[tabindex], button.die, .dock .choice")[0];
  }

  /** @param {string} selector */
  #all(selector) {
    return /** @type {HTMLElement[]} */ ([...this.root.querySelectorAll(selector)]);
  }
}

/**
 * On the page, so that scrolling does not change it.
 * @param {Element} element
 */
function centreOf(element) {
  const box = element.getBoundingClientRect();
  return [scrollX + box.x + box.width / 2, scrollY + box.y + box.height / 2];
}
