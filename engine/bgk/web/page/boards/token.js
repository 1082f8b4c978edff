// A piece as it stands on a board, drawn round the origin with a radius of 50.

import { svg } from "../dom.js";
import { darker, drawnPicture, hasPicture, inkOn, isEmoji, lighter } from "../look.js";
import { capital } from "../words.js";

const BADGES_AT = [[0, 46], [0, -48]];

export function token(scene, piece, count = 1) {
  const face = scene.faceOf(piece), seat = scene.seats.get(face.owner);
  const colour = face.isHidden ? "#6b5b95" : scene.colourOf(face);
  const look = hasPicture(face.look) || face.kind ? face.look : (seat?.look ?? {});
  const isColourful = look.image || (look.icon && isEmoji(look.icon));
  const letter = face.isHidden ? "?" : (face.look.letter ?? (seat && !face.kind ? seat.mark : capital([...face.short][0])));
  const body = !hasPicture(look) ? lettered(colour, letter) : !isColourful ? sign(colour, look) : seat ? framed(colour, look) : bare(look);
  const isMarked = seat && (hasPicture(face.look) || face.kind || face.look.letter) && scene.needsMark(face);
  const figures = scene.shown("piece", piece.variables).filter((each) => !each.points && each.holds === "number");
  const [inside] = scene.heldBy(piece).filter((each) => each.face);
  return svg(
    "g.body",
    svg("circle.outline", { r: 48 }),
    svg("circle.halo", { r: 54 }),
    body,
    inside && svg("g", { transform: "translate(0 -8) scale(.58)" }, token(scene, { ...inside, variables: {} })),
    isMarked && badge(-36, -36, seat.mark, seat.colour),
    piece.clue && badge(36, -36, "!", "#b3541e"),
    count > 1 && badge(36, 34, count, "#2b2230"),
    figures.slice(0, BADGES_AT.length).map((each, index) => figure(...BADGES_AT[index], each, figures.length)),
    svg("path.pointer", { d: "M-17-78H17L0-52Z" }),
    svg("g.weapon", { transform: "translate(38 -38)" }),
  );
}

const disc = (colour) => [
  svg("circle.shadow", { cy: 7, r: 49 }),
  svg("circle", { r: 47, fill: colour, stroke: darker(colour, 0.45), "stroke-width": 3 }),
];

const lettered = (colour, letter) => [
  disc(colour),
  svg("circle", { r: 36, fill: "none", stroke: inkOn(colour), "stroke-width": 2.5, opacity: 0.3 }),
  svg("text.letter", { "font-size": 42, fill: inkOn(colour) }, letter),
];

const framed = (colour, look) => [disc(colour), svg("circle", { r: 37, fill: lighter(colour, 0.8) }), drawnPicture(look, 54)];

const bare = (look) => [svg("ellipse.shadow", { cy: 36, rx: 34, ry: 9 }), drawnPicture(look, 72)];

// A sign such as ♟ or ✕ is cut out of its owner's colour.
const sign = (colour, look) =>
  [[inkOn(colour), 11], [colour, 4]].map(([stroke, width]) =>
    svg("g.sign", { fill: colour, stroke, "stroke-width": width }, drawnPicture(look, 92, 0, -4)),
  );

function badge(x, y, text, colour) {
  return svg(
    "g",
    svg("circle", { cx: x, cy: y, r: 19, fill: colour, stroke: "#fff", "stroke-width": 3 }),
    svg("text.letter", { x, y, "font-size": 24, fill: inkOn(colour) }, text),
  );
}

// Without an icon, it needs a name only to tell it from others.
export function figure(x, y, { look, title, value }, among) {
  const sign = look.icon ?? (title.length <= 2 ? title : among > 1 ? capital([...title][0]) : ""), text = `${sign} ${value}`.trim();
  const width = (sign ? 48 : 20) + 14 * String(value).length;
  return svg("g.figure", svg("rect", { x: x - width / 2, y: y - 14, width, height: 28, rx: 14 }), svg("text.letter", { x, y, "font-size": 22 }, text));
}
