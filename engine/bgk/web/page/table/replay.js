// @ts-check
// The replay's controls. They are made once and only updated, so they can be pressed while the replay runs.

import { button, fill, html } from "../dom.js";
import { say } from "../words.js";
import { nameOf } from "./players.js";

/**
 * @typedef {object} Review
 * @property {number} at
 * @property {boolean} isRunning
 * @property {string} [eyes] The seat that was chosen, or empty for a spectator's view.
 * @property {string[]} [offered] The seats that may be chosen.
 */

export class ReplayBar {
  #at = 0;

  /** @param {{seek(at: number, step?: number, eyes?: string): void, run(): void, resume(): void}} act */
  constructor(act) {
    /** @type {(sign: string, name: string, way: number) => HTMLElement} */
    const step = (sign, name, way) => button(sign, () => act.seek(this.#at, way), { "aria-label": name, "data-key": name });
    this.place = html("b");
    this.slider = html("input", { type: "range", "aria-label": say("page-replay-move"), "data-key": "slider" });
    this.slider.addEventListener("change", () => act.seek(Number(this.slider.value)));
    this.eyes = html("select", { "data-key": "eyes", onchange: () => act.seek(this.#at, 0, this.eyes.value) });
    this.whose = html("label", say("page-eyes"), this.eyes);
    this.runner = button("", act.run, { "data-key": "run" });
    this.element = html(
      "div.replay",
      { role: "group", "aria-label": say("page-replay") },
      html("div", this.place, this.slider, this.whose),
      html(
        "div",
        step("◀", say("page-step-back"), -1),
        step("▶", say("page-step-forward"), 1),
        this.runner,
        button(say("page-resume"), act.resume, { class: "primary", "data-key": "resume" }),
      ),
    );
  }

  /**
   * @param {{dock: HTMLElement, scene: import("./scene.js").Scene & {view: {seat: string | null}}}} screen
   * @param {Review} review
   * @param {number} total
   */
  show({ dock, scene }, { at, isRunning, eyes, offered = [] }, total) {
    if (this.element.parentElement !== dock) dock.append(this.element);
    this.#at = at;
    this.place.textContent = say("page-replay-at", { number: at, total });
    const label = isRunning ? say("page-pause") : say("page-run");
    if (this.runner.textContent !== label) this.runner.textContent = label;
    this.slider.max = total;
    if (!this.slider.matches(":active")) this.slider.value = at;
    this.whose.hidden = !offered.length;
    if (this.eyes.length !== offered.length + 1) {
      const seats = offered.map((seat) => html("option", { value: seat }, nameOf(scene, seat)));
      fill(this.eyes, seats, html("option", { value: "" }, say("page-spectators")));
    }
    const seen = eyes ?? scene.view.seat ?? "";
    if (this.eyes.value !== seen) this.eyes.value = seen;
  }

  hide() {
    this.element.remove();
  }
}
