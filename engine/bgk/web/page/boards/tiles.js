// @ts-check
// The tiles on a board, the one that is about to be laid, and where a piece may be put on one.

import { fill, svg } from "../dom.js";
import { handlesOf } from "../table/picker.js";
import { pieceHandles } from "../table/scene.js";
import { drawn } from "./marks.js";

/**
 * @typedef {import("../table/scene.js").Scene} Scene
 * @typedef {import("../table/laying.js").Laying} Laying
 * @typedef {{x: number, y: number, outline: SVGElement}} Spot
 */

const FOLLOWER = 21; // its radius

/** @type {(scene: Scene, piece: any) => boolean} */
export const isTile = (scene, piece) => Boolean(scene.faces.get(piece.face)?.turnings);

/** @type {(scene: Scene, face: string, turned?: number) => any} */
export const turning = (scene, face, turned = 0) => scene.faces.get(face).turnings[turned];

/**
 * Where a piece stands, if it has a side.
 * @param {Scene} scene
 * @param {Spot} spot
 * @param {string} place
 * @param {string | undefined} side
 */
export function standOnTile(scene, spot, place, side) {
  if (!side || !scene.layout.tiles) return null;
  const tile = scene.piecesAt(place).find((/** @type {any} */ each) => isTile(scene, each));
  const point = (tile ? turning(scene, tile.face, tile.variables.turned) : scene.layout.tiles).stands[side];
  return point ? { x: spot.x + point[0], y: spot.y + point[1], r: FOLLOWER } : null;
}

export class TileLayers {
  below = svg("g");
  above = svg("g");
  /** @type {Map<string, {likeness: string, element: SVGElement}>} */
  #tiles = new Map();

  /**
   * @param {Scene} scene
   * @param {Map<string, Spot>} spots
   * @param {Laying | null} laying
   */
  draw(scene, spots, laying) {
    for (const [name, spot] of spots) {
      const tile = scene.piecesAt(name).find((/** @type {any} */ each) => isTile(scene, each));
      const likeness = tile ? JSON.stringify([tile.face, tile.variables.turned, tile.index, spot.x, spot.y]) : "";
      spot.outline.parentElement?.classList.toggle("free", Boolean(laying?.isFree(name)));
      spot.outline.parentElement?.classList.toggle("tiled", Boolean(tile));
      if ((this.#tiles.get(name)?.likeness ?? "") === likeness) continue;
      this.#tiles.get(name)?.element.remove();
      this.#tiles.delete(name);
      if (!tile) continue;
      const attributes = { transform: `translate(${spot.x} ${spot.y})`, "data-place": name, "data-about": scene.describePiece(tile), "data-handles": pieceHandles(tile).join(" ") };
      const element = svg("g.tile", attributes, svg("title"), drawn(turning(scene, tile.face, tile.variables.turned).art));
      this.#tiles.set(name, { likeness, element: this.below.appendChild(element) });
    }
    fill(this.above, laying && [preview(scene, spots, laying), seats(scene, spots, laying)]);
  }
}

/** @type {(scene: Scene, spots: Map<string, Spot>, laying: Laying) => any} */
function preview(scene, spots, { shown }) {
  const spot = shown && spots.get(shown.lays.at);
  if (!spot) return null;
  const frame = /** @type {SVGElement} */ (spot.outline.cloneNode());
  frame.setAttribute("class", "frame");
  return svg("g.preview", { transform: `translate(${spot.x} ${spot.y})` }, drawn(turning(scene, shown.lays.face, shown.lays.turned).art), frame);
}

/** @type {(scene: Scene, spots: Map<string, Spot>, laying: Laying) => any} */
function seats(scene, spots, { standing }) {
  return standing.filter(({ args }) => args.at(-1)?.category === "symbol").map(({ stands, args }) => {
    const spot = spots.get(stands.at), point = spot && standOnTile(scene, spot, stands.at, stands.side);
    const attributes = point && { "data-handles": handlesOf(args.at(-1))[0], transform: `translate(${point.x} ${point.y})` };
    return attributes && svg("g.seat-on-tile", attributes, svg("title"), svg("circle", { r: FOLLOWER - 3 }), svg("g", { transform: "scale(.28)" }, drawn(scene.faces.get(stands.face).token)));
  });
}
