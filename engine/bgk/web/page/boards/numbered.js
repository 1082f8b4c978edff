// Tracks that are only numbers: one long track folded into rows, or many lanes side by side.

import { svg } from "../dom.js";
import { darker, lighter, paint } from "../look.js";
import { say } from "../words.js";
import { chevron } from "./grid.js";
import { drawJumps } from "./jumps.js";

const CELL = 100;
const TILES = ["#ffe9a8", "#c9ecc0", "#ffd2c2", "#c6e4fb", "#e8d7fa"];
const FOLDED_FROM = 60;
const FLATTEST = 2.4; // a board that would be flatter than this gets taller spaces

const isPlain = (board) => board.shape === "track" && board.places.every((place) => place.label);

export const isLanes = (board) =>
  isPlain(board) && board.routes.length > 1 && board.routes.flatMap((route) => route.places).length === board.places.length;

export const isNumbered = (board) =>
  isPlain(board) && (board.look.columns || (board.routes.length === 1 && board.places.length >= FOLDED_FROM));

const at = ({ x, y }, ...children) => svg("g", { transform: `translate(${x} ${y})` }, children);

// A space numbered 0 is where pieces wait, and lies outside the rows.
export function drawNumbered(board) {
  const waiting = board.places[0].label === "0" && board.places.length > 1 ? 1 : 0, count = board.places.length - waiting;
  const columns = Math.min(count, Number(board.look.columns) || Math.ceil(Math.sqrt(count))), rows = Math.ceil(count / columns);
  const tall = CELL * Math.max(1, Math.min(2.2, columns / rows / FLATTEST));
  const tile = (inset, attributes) => svg("rect", { x: inset - CELL / 2, y: inset - tall / 2, width: CELL - 2 * inset, height: tall - 2 * inset, rx: 12, ...attributes });
  const spots = new Map(
    board.places.map((place, index) => {
      const row = Math.max(0, Math.floor((index - waiting) / columns)), along = index - waiting - row * columns;
      const x = ((row % 2 ? columns - 1 - along : along) + 0.5) * CELL, y = (rows - row - 0.5) * tall;
      return [place.name, { x, y, r: 42, outline: tile(4, { class: "outline" }) }];
    }),
  );
  const all = [...spots.values()], frame = darker(paint(board.look.colour) ?? "#a96e3d", 0.2), isOneWay = board.routes.length === 1;
  const tiles = board.places.map((place, index) => {
    const isEnd = isOneWay && index === board.places.length - 1;
    const fill = paint(place.look.colour) ?? (isEnd ? "#ffc93c" : TILES[(index * 2 + Math.floor(index / columns)) % TILES.length]);
    return at(all[index], tile(2, { fill }), isEnd && svg("text.icon", { y: 12, "font-size": 52 }, "🏁"));
  });
  const numbers = board.places.map((place, index) =>
    at(all[index], index < waiting ? svg("text.number", { "font-size": 26 }, say("page-start")) : svg("text.number", { x: -22, y: 20 - tall / 2, "font-size": 26 }, place.label)),
  );
  const turns = all.slice(1).map((spot, index) => (spot.y !== all[index].y || index === 0) && chevron(all[index], spot));
  const art = [
    svg("rect", { x: -16, y: -16, width: columns * CELL + 32, height: rows * tall + 32, rx: 24, fill: frame }),
    waiting > 0 && at(all[0], tile(-16, { fill: frame, rx: 24 })),
    tiles, isOneWay && turns, drawJumps(board, spots), numbers,
  ];
  return { box: [-16 - waiting * CELL, -16, (columns + waiting) * CELL + 32, rows * tall + 32], art, spots };
}

export function drawLanes(scene, board) {
  const longest = Math.max(...board.routes.map((route) => route.places.length)), rise = 76;
  const ground = paint(board.look.colour) ?? "#7fb4d6", spots = new Map();
  const art = board.routes.map((route, lane) => {
    const x = (lane + 0.5) * CELL, last = route.places.length - 1, top = ((longest - 1 - last) / 2 + 1.2) * rise;
    route.places.forEach((name, index) => spots.set(name, { x, y: top + (last - index) * rise, r: 36, outline: svg("circle.outline", { r: 35 }) }));
    return [
      svg("rect", { x: x - 45, y: top - 92, width: 90, height: last * rise + 138, rx: 45, fill: darker(ground, lane % 2 ? 0.42 : 0.3) }),
      svg("text.letter", { x, y: top - 58, "font-size": 36, fill: "#fff" }, scene.keyTitle(route.name)),
      route.places.map((name, index) => svg("circle", { cx: x, cy: spots.get(name).y, r: 30, fill: index === last ? "#ffc93c" : lighter(ground, 0.65) })),
      svg("text.letter", { x, y: top, "font-size": 34, fill: "#a86f00" }, "★"),
    ];
  });
  return { box: [0, -6, board.routes.length * CELL, longest * rise + 72], art, spots };
}
