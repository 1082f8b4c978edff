// A piece on show: the scene's token, of radius 50, with the marks that play puts on it.

import { svg } from "../dom.js";
import { capital } from "../words.js";
import { drawn } from "./marks.js";

const FIGURES_AT = [[0, 46], [0, -48]];

export function token(scene, piece, count = 1) {
  const figures = scene.shown("piece", piece.variables).filter((each) => !each.points && each.holds === "number");
  const signs = signsOf(scene, piece);
  const [inside] = scene.heldBy(piece).filter((each) => each.face);
  return svg(
    "g.body",
    svg("circle.outline", { r: 48 }),
    svg("circle.halo", { r: 54 }),
    drawn(scene.faceOf(piece).token),
    inside && svg("g.inside", { transform: "translate(0 -8) scale(.58)" }, token(scene, { ...inside, variables: {} })),
    piece.clue && pill(36, -36, "!", 30, "clued"),
    count > 1 && pill(36, 34, count, 16 + 14 * String(count).length, "counted"),
    figures.slice(0, FIGURES_AT.length).map((each, index) => figure(...FIGURES_AT[index], each, figures.length)),
    signs.map((look, index) => pill(-34, -34 + 30 * index, look.icon, 34, ["figure", "sign-of"])),
    svg("path.pointer", { d: "M-17-78H17L0-52Z" }),
    svg("g.weapon", { transform: "translate(38 -38)" }),
  );
}

// A variable that is true, and each symbol in a list, shows by its icon.
function signsOf(scene, piece) {
  const looks = scene.shown("piece", piece.variables).flatMap(({ look, holds, value }) => {
    return value === true ? [look] : holds === "symbol" && Array.isArray(value) ? [...new Set(value)].map((each) => scene.thing(holds, each).look) : [];
  });
  return looks.filter((look) => look.icon).slice(0, 3);
}

const pill = (x, y, text, width, kind) =>
  svg("g", { class: kind, transform: `translate(${x} ${y})` }, svg("g.badge", svg("rect", { x: -width / 2, y: -14, width, height: 28, rx: 14 }), svg("text.letter", { "font-size": 24 }, text)));

// Without an icon, it needs a name only to tell it from others.
export function figure(x, y, { look, title, value }, among) {
  const sign = look.icon ?? (title.length <= 2 ? title : among > 1 ? capital([...title][0]) : "");
  return pill(x, y, look.icon ? `${sign}${value}` : `${sign} ${value}`.trim(), (sign ? 44 : 16) + 14 * String(value).length, "figure");
}
