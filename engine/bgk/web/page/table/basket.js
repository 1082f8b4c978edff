// @ts-check
// A choice of several things. Picks gather here, where they can be taken back, and go to the server together.

import { button, html } from "../dom.js";
import { toast } from "../popups.js";
import { capital, inWords, say } from "../words.js";
import { isChip } from "./cards.js";
import { handlesOf } from "./picker.js";
import { pieceHandles } from "./scene.js";
import { isOnShow } from "./targets.js";

/**
 * @typedef {{move: string, action: string, role: string, title: string, args: any[]}} Move
 * @typedef {{seat: string, moves: Move[], several: {amounts: number[], picked: number}, copies: Record<string, number>}} Ask
 * @typedef {{move: Move, slot: string}} Pick A slot is the handle of the very thing that was clicked.
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {{redraw: () => void, pick: (handles: string[]) => void, confirm: (message: object) => void}} Act
 */

export class Basket {
  /** @type {Pick[]} */
  picks = [];

  /**
   * Picks outlast news of the others, as in a sealed choice.
   * @param {Ask | null} ask
   * @param {Basket | null} earlier
   */
  static for(ask, earlier) {
    if (!ask?.copies) return null;
    return JSON.stringify(earlier?.ask) === JSON.stringify(ask) ? earlier : new Basket(ask);
  }

  /** @param {Ask} ask */
  constructor(ask) {
    this.ask = ask;
    this.moves = ask.moves.filter((move) => move.role !== "stop");
    this.amounts = ask.several.amounts.map((each) => each - ask.several.picked).filter((each) => each >= 0);
    this.most = Math.max(...this.amounts);
  }

  /** @param {Move} move */
  #hasMore(move) {
    return this.picks.filter((each) => each.move === move).length < this.ask.copies[move.move];
  }

  // A list may be short once there is nothing left to pick.
  get isReady() {
    return this.amounts.includes(this.picks.length) || !this.moves.some((move) => this.#hasMore(move));
  }

  /**
   * Picks what was clicked or, if no more of it can be picked, takes it back.
   * @param {Scene} scene
   * @param {string[]} handles
   */
  toggle(scene, handles) {
    const [move] = handles.flatMap((handle) => this.moves.filter((each) => handlesOf(each.args[0]).includes(handle)));
    if (!move) return;
    const slots = slotsOf(scene, move, this.ask.copies[move.move]);
    const clicked = slots.some((slot) => handles.includes(slot)) ? slots.filter((slot) => handles.includes(slot)) : slots;
    const free = clicked.find((slot, index) => this.picks.filter((each) => each.slot === slot).length <= index - clicked.indexOf(slot));
    const last = this.picks.findLastIndex((each) => clicked.includes(each.slot));
    if (free && this.#hasMore(move) && this.picks.length < this.most) this.picks.push({ move, slot: free });
    else if (last >= 0) this.picks.splice(last, 1);
    else toast(say("page-picks-full"), "refusal");
  }

  get hint() {
    const least = Math.min(...this.amounts), { most } = this;
    const isRange = new Set(this.amounts).size === most - least + 1 && least < most;
    const amounts = inWords(this.amounts.map(String), "name-or"), verb = capital(this.moves[0].title);
    return isRange ? say("page-picks-range", { least, most, verb }) : say("page-picks-amounts", { amounts, verb });
  }

  /**
   * @param {Scene} scene
   * @param {Set<string>} shown The handles that are on the table.
   * @param {Act} act
   */
  buttons(scene, shown, act) {
    const offered = this.moves.filter((move) => (!isOnShow(move.args[0], shown) || isChip(scene, move.args[0])) && this.#hasMore(move) && this.picks.length < this.most);
    const takeBack = (/** @type {number} */ index) => () => (this.picks.splice(index, 1), act.redraw());
    const verb = capital(this.moves[0].title);
    const label = this.picks.length || this.isReady ? say("page-picks-confirm", { verb, count: this.picks.length }) : verb;
    return [
      offered.map(({ move, args }) => button(capital(args[0].title), () => act.pick(handlesOf(args[0])), { class: "choice", "data-key": move })),
      this.picks.map(({ move }, index) => {
        const thing = move.args[0].title;
        const attributes = { class: "pick", "aria-label": say("page-picks-take-back", { thing }), "data-key": `pick ${index}` };
        return button([capital(thing), html("small", "✕")], takeBack(index), attributes);
      }),
      button(label, () => act.confirm(this.#message()), { class: this.isReady && ["choice", "primary", "confirm"], disabled: !this.isReady, "data-key": "confirm" }),
    ];
  }

  #message() {
    return this.picks.length ? { picks: this.picks.map(({ move }) => move.move) } : { move: "done" };
  }
}

/**
 * Like pieces share one move, but each is picked by itself.
 * @param {Scene} scene
 * @param {Move} move
 * @param {number} copies
 * @returns {string[]}
 */
function slotsOf(scene, { args: [argument] }, copies) {
  /** @type {any[]} */
  const beside = argument.category === "piece" ? scene.piecesAt(argument.value.at) : [];
  const likeness = (/** @type {any} */ piece) => JSON.stringify([piece?.face, piece?.variables]);
  const alike = beside.filter((each) => likeness(each) === likeness(beside[argument.value.index]));
  return copies > 1 && alike.length >= copies ? alike.map((each) => pieceHandles(each)[0]) : Array(copies).fill(handlesOf(argument)[0]);
}

/**
 * @param {HTMLElement} root
 * @param {Basket | null} basket
 */
export function markPicks(root, basket) {
  for (const element of root.querySelectorAll("[data-handles]")) {
    const handles = element.getAttribute("data-handles")?.split(" ") ?? [];
    const isPicked = Boolean(basket?.picks.some((each) => handles.includes(each.slot)));
    element.classList.toggle("gathered", isPicked);
    if (isPicked) element.classList.add("picked");
    if (basket && element.hasAttribute("role")) element.setAttribute("aria-pressed", String(isPicked));
    else element.removeAttribute("aria-pressed");
  }
}
