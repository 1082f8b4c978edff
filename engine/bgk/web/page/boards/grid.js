// Square and hexagonal grids.

import { svg } from "../dom.js";
import { brightness, colourFor, darker, drawnPicture, hasPicture, inkOn, lighter, mix, paint, pictureAt } from "../look.js";
import { capital } from "../words.js";

const CELL = 100;
const MARGIN = 34;
const HEX_ROW = CELL * Math.sin(Math.PI / 3);

const hexagon = (radius) =>
  [0, 1, 2, 3, 4, 5].map((corner) => [Math.sin, Math.cos].map((f) => (radius * f((corner * Math.PI) / 3)).toFixed(1))).join(" ");

export function drawGrid(scene, board) {
  const isHex = board.shape === "hex", [columns, rows] = board.size;
  const ground = paint(board.look.colour) ?? (isHex ? "#b9d68a" : "#efd9ac");
  const frame = isHex ? darker(ground, 0.5) : brightness(ground) < 0.25 ? darker(ground, 0.35) : "#8a5a33";
  const centre = ({ x, y }) => ({
    x: (x - 0.5) * CELL + (board.shifts[y - 1] * CELL) / 2,
    y: (rows - y) * (isHex ? HEX_ROW : CELL) + CELL / 2,
  });
  const shape = (inset, attributes) =>
    isHex
      ? svg("polygon", { points: hexagon(CELL / Math.sqrt(3) - inset), ...attributes })
      : svg("rect", { x: inset - CELL / 2, y: inset - CELL / 2, width: CELL - 2 * inset, height: CELL - 2 * inset, rx: 9 + Math.max(0, -inset), ...attributes });
  const at = (place, ...children) => svg("g", { transform: `translate(${centre(place).x} ${centre(place).y})` }, children);
  // Plain discs on a plain board sit in round wells, as in a rack.
  const isRack = !isHex && [...scene.faces.values(), ...board.places].every((each) => !hasPicture(each.look) && !each.tags.length) && board.look.colour;

  function cell(place) {
    const isTerrain = place.terrain && !hasPicture(place.look);
    const own = paint(place.look.colour) ?? (isTerrain ? lighter(colourFor(place.terrain), 0.45) : null);
    const shade = isRack ? 0 : isHex ? ((2 * place.x + board.shifts[place.y - 1]) % 3) * 0.045 : ((place.x + place.y + 1) % 2) * 0.09;
    const fill = own ? mix(own, ground, hasPicture(place.look) ? 0.55 : 0.1) : darker(ground, shade);
    const letter = isTerrain && (place.look.letter ?? capital(place.terrain.replace(/^the /, "")).slice(0, 2));
    const isFloor = hasPicture(place.look) && !own; // a mark on the ground, rather than something that stands there
    return at(
      place,
      shape(isRack ? 0 : 1.5, { fill, opacity: board.look.image && !own ? 0.15 : null }),
      isRack && svg("circle", { r: 41, fill: darker(ground, 0.62), stroke: lighter(ground, 0.25), "stroke-width": 3 }),
      svg("g", { opacity: isFloor ? 0.85 : null }, drawnPicture(place.look, isFloor || isHex ? 52 : 68)),
      !hasPicture(place.look) && letter && svg("text.letter", { "font-size": 30, fill: inkOn(fill), opacity: 0.4 }, letter.toUpperCase()),
      isHex && svg("text.letter", { y: 38, "font-size": 13, fill: inkOn(fill), opacity: 0.55 }, place.name.split(".").at(-1)),
    );
  }

  const centres = board.places.map(centre), reach = CELL / 2 + (isHex ? 22 : MARGIN);
  const [left, top] = ["x", "y"].map((axis) => Math.min(...centres.map((each) => each[axis])) - reach);
  const [right, bottom] = ["x", "y"].map((axis) => Math.max(...centres.map((each) => each[axis])) + reach);
  const box = [left, top, right - left, bottom - top];
  const art = [
    isHex ? board.places.map((place) => at(place, shape(-12, { fill: frame }))) : svg("rect", { x: left, y: top, width: box[2], height: box[3], rx: 26, fill: frame }),
    board.look.image && svg("image", { href: pictureAt(board.look.image), width: isHex ? right - reach + CELL / 2 : columns * CELL, height: bottom - reach + CELL / 2, preserveAspectRatio: "none" }),
    board.places.map(cell),
    !isHex && svg("g.coordinates", { fill: inkOn(frame) }, coordinates(board, centre, left, bottom)),
    routeArrows(scene, board, centre),
  ];
  const outline = () => (isRack ? svg("circle.outline", { r: 44 }) : shape(4, { class: "outline" }));
  const spots = new Map(board.places.map((place) => [place.name, { ...centre(place), r: isHex ? 40 : 42, outline: outline() }]));
  return { box, art, spots };
}

function coordinates(board, centre, left, bottom) {
  const marks = new Map();
  for (const place of board.places) {
    const [, column, row] = place.name.match(/([a-z]+)(\d+)$/);
    marks.set(column, { x: centre(place).x, y: bottom - MARGIN / 2 }).set(row, { x: left + MARGIN / 2, y: centre(place).y });
  }
  return [...marks].map(([text, position]) => svg("text.letter", { ...position, "font-size": 19 }, text));
}

// Where a track runs over the cells, a chevron between each two shows the way.
function routeArrows(scene, board, centre) {
  const cells = new Map(board.places.map((place) => [place.name, centre(place)]));
  const steps = new Map(scene.routes.flatMap(({ places }) => places.slice(1).map((to, index) => [`${places[index]} ${to}`, [cells.get(places[index]), cells.get(to)]])));
  return [...steps.values()].filter(([from, to]) => from && to).map(([from, to]) => chevron(from, to));
}

export function chevron(from, to, ahead = 0) {
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg("path.chevron", { d: "M-9-11L10 0L-9 11L-4 0Z", transform: `translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2}) rotate(${angle}) translate(${ahead})` });
}
