// @ts-check
// The curtain between people who share a screen. Nothing private outlasts it, and no repeated input lifts it.

import { button, html } from "../dom.js";
import { clearPopups } from "../popups.js";
import { say } from "../words.js";

export class Curtain {
  /** @type {string | null | undefined} */
  #viewpoint;
  /** @type {HTMLElement | null} */
  #card = null;
  #offered = "";
  #lastTap = innerHeight;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    addEventListener("pointerdown", (event) => (this.#lastTap = event.clientY), { capture: true });
  }

  // At once, since the screen may change hands before the server has answered.
  lower() {
    clearPopups();
    this.root.classList.add("veiled");
  }

  /**
   * Call it with each view that goes on show.
   * @param {string | null} viewpoint The seat whose secrets it holds.
   */
  notice(viewpoint) {
    if (this.#viewpoint !== undefined && viewpoint !== this.#viewpoint) clearPopups();
    if (viewpoint === null) this.root.classList.remove("veiled");
    this.#viewpoint = viewpoint;
  }

  /**
   * The button stands far from the last tap, and is never given the focus: it takes a new aim, or Tab.
   * @param {string} label
   * @param {() => void} lift
   */
  offer(label, lift) {
    if (this.#card?.isConnected && label === this.#offered) return;
    this.withdraw();
    const side = this.#lastTap > innerHeight * 0.4 ? "high" : "low";
    const lifter = button(label, lift, { class: ["choice", "primary"], tabindex: 0 });
    const card = html("div.curtain.paper", { class: side, tabindex: -1, role: "group", "aria-label": say("page-pass-screen") }, lifter);
    this.root.append(card);
    if (!document.querySelector("dialog[open]")) card.focus({ preventScroll: true });
    [this.#card, this.#offered] = [card, label];
  }

  withdraw() {
    this.#card?.remove();
    this.#card = null;
  }
}
