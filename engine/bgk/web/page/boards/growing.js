// @ts-check
// A grid that grows: its cells lie where the view says, and the picture follows them.

import { html, svg } from "../dom.js";

/**
 * @typedef {import("../table/scene.js").Scene} Scene
 * @typedef {import("./tiles.js").Spot} Spot
 */

const CELL = 100;
const FEWEST_CELLS = 4.5; // across, so that a first tile is not huge
const FINGER = 64; // pixels across a cell that is being worked on
const TOO_SMALL = 44;
const LEAST_TEXT = 12.1;
const NAME_SIZE = 34; // the most, in a cell's units

export class Growing {
  /** @type {{cells: Spot[], focus: Spot | undefined}} */
  #seen = { cells: [], focus: undefined };

  /**
   * @param {HTMLElement} element The board's. Its second layer is put in a group that moves.
   * @param {any} drawing
   * @param {Map<string, Spot>} spots
   */
  constructor(element, drawing, spots) {
    const layer = /** @type {SVGElement} */ (element.lastChild);
    this.element = element;
    this.drawing = drawing;
    this.spots = spots;
    this.world = layer.appendChild(svg("g.world", [...layer.children]));
    element.classList.add("growing");
    if (drawing.title) element.append(html("b.board-title", drawing.title));
    element.style.setProperty("--ground", drawing.ground);
    for (const [name, { outline }] of spots) outline.after(svg("text.letter.cell-name", name.split(".").at(-1)));
    new ResizeObserver(() => this.#follow()).observe(element);
  }

  /**
   * @param {Scene} scene
   * @param {string | undefined} focus A cell to come close to, if it would be too small to work on.
   */
  arrange(scene, focus) {
    const [east, north] = this.drawing.steps, cells = [];
    for (const [name, spot] of this.spots) {
      const { cell } = /** @type {any} */ (scene.at(name)), group = /** @type {HTMLElement} */ (spot.outline.parentNode);
      group.style.display = cell ? "" : "none";
      if (!cell) continue;
      [spot.x, spot.y] = [0, 1].map((axis) => cell[0] * east[axis] + cell[1] * north[axis]);
      group.setAttribute("transform", `translate(${spot.x} ${spot.y})`);
      group.classList.toggle("vacant-cell", !scene.at(name).pieces.length);
      cells.push(spot);
    }
    this.#seen = { cells, focus: focus ? this.spots.get(focus) : undefined };
    this.#follow();
  }

  #follow() {
    const { cells, focus } = this.#seen, { width, height } = this.element.getBoundingClientRect();
    if (!cells.length || !width || !height) return;
    const [across, down] = [cells.map((each) => each.x), cells.map((each) => each.y)].map((all) => [Math.min(...all) - CELL * 0.6, Math.max(...all) + CELL * 0.6]);
    const room = (/** @type {number[]} */ [low, high]) => Math.max(high - low, FEWEST_CELLS * CELL);
    const whole = Math.min(width / room(across), height / room(down));
    const pixels = focus && whole * CELL < TOO_SMALL ? FINGER / CELL : whole; // in a unit
    /** @type {(ends: number[], size: number, wanted: number | undefined) => number} */
    const middle = ([low, high], size, wanted) => {
      const half = size / pixels / 2;
      return wanted === undefined || high - low <= 2 * half ? (low + high) / 2 : Math.min(Math.max(wanted, low + half), high - half);
    };
    const [, , boxWidth, boxHeight] = this.drawing.box, scale = pixels / Math.min(width / boxWidth, height / boxHeight);
    this.world.style.transform = `scale(${scale}) translate(${-middle(across, width, focus?.x)}px, ${-middle(down, height, focus?.y)}px)`;
    this.world.style.setProperty("--board-least", String(LEAST_TEXT / pixels));
    this.world.classList.toggle("far", LEAST_TEXT / pixels > NAME_SIZE);
  }
}
