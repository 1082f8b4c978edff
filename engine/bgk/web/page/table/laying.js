// @ts-check
// Laying a tile: it is shown in its cell, turned, and only then played. The server says what each move `lays`.

import { drawn } from "../boards/marks.js";
import { turning } from "../boards/tiles.js";
import { button, html, svg } from "../dom.js";
import { capital, say } from "../words.js";
import { handlesOf } from "./picker.js";
import { placeHandle } from "./scene.js";

/**
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {import("./picker.js").Picker & {picks: string[], preview?: Move, wanted?: number}} Picker
 * @typedef {{move: string, title: string, label: string, args: any[], lays?: any, stands?: any}} Move
 * @typedef {{play: (move: Move) => void, redraw: () => void}} Act
 */

export class Laying {
  /** @type {(picker: Picker | null) => Laying | null} */
  static for = (picker) => (picker?.moves.some((/** @type {Move} */ move) => move.lays || move.stands) ? new Laying(picker) : null);

  /** @param {Picker} picker */
  constructor(picker) {
    this.picker = picker;
    /** @type {Move[]} */
    const candidates = picker.candidates, [first] = candidates;
    const isOneCell = candidates.every(({ lays }) => lays && lays.at === first.lays.at && lays.face === first.lays.face);
    /** The ways to lay the one tile in the one cell that are left, if it has come to that. */
    this.ways = isOneCell ? candidates : [];
    /** @type {Move | undefined} */
    this.shown = this.ways.find((move) => move === picker.preview) ?? this.ways.find((move) => move.lays.turned === picker.wanted) ?? this.ways[0];
    this.standing = candidates.filter((move) => move.stands && move.args.length === picker.picks.length + 1);
  }

  get focus() {
    const cells = new Set(this.standing.map((move) => move.stands.at));
    return this.shown?.lays.at ?? (cells.size === 1 ? [...cells][0] : undefined);
  }

  /** @returns {Move[]} Those that lay the tile on show anywhere else. */
  get #elsewhere() {
    const lays = this.shown?.lays;
    return lays ? this.picker.moves.filter((/** @type {Move} */ move) => move.lays?.face === lays.face && move.lays.at !== lays.at) : [];
  }

  /** @param {string} place */
  isFree(place) {
    return this.#elsewhere.some((move) => move.lays.at === place);
  }

  /** @param {Move} move */
  show(move) {
    Object.assign(this.picker, { preview: move, wanted: move.lays.turned });
  }

  turn() {
    if (this.shown) this.show(this.ways[(this.ways.indexOf(this.shown) + 1) % this.ways.length]);
  }

  /**
   * A click on the tile turns it, and one on another cell where it fits takes it there. Returns whether it was either.
   * @param {string[]} handles
   */
  click(handles) {
    if (this.shown && handles.includes(placeHandle(this.shown.lays.at))) return this.turn(), true;
    const move = this.#elsewhere.find((each) => handles.includes(placeHandle(each.lays.at)));
    if (move) this.picker.picks = move.args.slice(0, this.picker.picks.length).map((each) => handlesOf(each)[0]);
    return Boolean(move);
  }

  get hint() {
    if (this.shown) return this.ways.length > 1 ? say("page-turn-tile") : say("page-one-way-to-lay");
    return this.standing.length ? say("page-click-side") : "";
  }

  /**
   * In place of the usual ones, or null.
   * @param {Scene} scene
   * @param {Act} act
   */
  buttons(scene, act) {
    const { shown, picker } = this;
    if (!shown) return this.#sideButtons(scene, act);
    const way = (/** @type {Move} */ move) => {
      const attributes = { class: "turning", "aria-pressed": String(move === shown), "aria-label": move.label, "data-key": move.move };
      return button(tilePicture(scene, move.lays.face, move.lays.turned), () => (this.show(move), act.redraw()), attributes);
    };
    return [
      this.ways.length > 1 && this.ways.map(way),
      button(capital(shown.title), () => act.play(shown), { class: ["choice", "primary", "confirm"], "data-key": "confirm" }),
      picker.hasBegun && button(say("page-back"), () => (picker.reset(), act.redraw()), { class: "quiet", "data-key": "back" }),
    ];
  }

  /**
   * The sides of one tile, by what they show, if all else is a plain button too.
   * @param {Scene} scene
   * @param {Act} act
   */
  #sideButtons(scene, act) {
    /** @type {Move[]} */
    const moves = this.picker.candidates;
    if (!this.focus || this.picker.hasBegun || moves.some((move) => move.args.length && !this.standing.includes(move))) return null;
    const title = (/** @type {any} */ symbol) => scene.thing("symbol", symbol).title;
    return moves.map((move) => {
      const label = move.stands ? [html("span", capital(title(move.stands.edge))), html("small", title(move.stands.side))] : move.label;
      return button(label, () => act.play(move), { class: "choice", "data-key": move.move });
    });
  }

  /**
   * The one tile that is to be laid, until it is on the board.
   * @param {Scene} scene
   */
  inHand(scene) {
    const faces = new Set(this.picker.candidates.map((/** @type {Move} */ move) => move.lays?.face).filter(Boolean));
    return !this.shown && faces.size === 1 && html("span.in-hand", tilePicture(scene, [...faces][0], 0));
  }
}

/** @type {(scene: Scene, face: string, turned: number) => SVGElement} */
const tilePicture = (scene, face, turned) => svg("svg.tile-picture", { viewBox: "-58 -58 116 116", "aria-hidden": "true" }, drawn(turning(scene, face, turned).art));
