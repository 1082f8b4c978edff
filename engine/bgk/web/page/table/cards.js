// A piece that is off the board: a card, or a chip.

import { isTile } from "../boards/tiles.js";
import { token } from "../boards/token.js";
import { html, svg } from "../dom.js";
import { hasPicture, picture, tint } from "../look.js";
import { capital } from "../words.js";

export function isCard(scene, piece) {
  const face = scene.faceOf(piece);
  return !face.owner && !face.turnings && (piece.id === null || (face.kind && !scene.boards.length));
}

// An argument that lies small and nameless beside the board.
export const isChip = (scene, { category, value }) => category === "piece" && Boolean(value?.face) && !scene.isOnBoard(value.at) && !isCard(scene, value) && !isTile(scene, value);

export const loose = (scene, piece) =>
  isCard(scene, piece) ? card(scene, piece) : svg("svg.chip", { class: isTile(scene, piece) && "of-a-tile", viewBox: "-56 -56 112 112" }, token(scene, piece));

// The numbers that are printed on it, as pairs of a name and a value.
export const figuresOf = (scene, face) =>
  Object.entries(face.columns).filter(([, value]) => value && typeof value === "number").map(([name, value]) => [scene.word(name), value]);

function card(scene, piece) {
  const face = scene.faceOf(piece), notes = notesOn(scene, piece);
  if (face.isHidden) {
    const own = scene.layout.types[piece.type].look, game = scene.layout.look;
    return html("span.card.back", { style: tint(face) }, picture(hasPicture(own) ? own : game, "✦"), notes);
  }
  // A number in its name, as in "red 3", is what players know it by.
  const named = figuresOf(scene, face).find(([, value]) => face.title.split(" ").includes(String(value)));
  const mark = face.look.letter ?? named?.[1], corner = mark ?? face.columns.value;
  const figures = figuresOf(scene, face).filter(([name, value]) => name !== named?.[0] && (name !== scene.word("value") || String(value) !== String(corner)));
  const art = picture(face.look, String(mark ?? "")), title = capital(face.title);
  return html(
    "span.card",
    { class: piece.somewhere && "somewhere", style: tint(face) },
    corner !== undefined && (hasPicture(face.look) || !art) && html("b.corner", String(corner)),
    art ? [html("span.art", art), html("b.title", title)] : html("b.art.words", title),
    figures.length > 0 && html("span.figures", figures.map(([name, value]) => html("span", `${name} `, html("b", value)))),
    face.text && html("span.text", face.text),
    notes,
  );
}

// What has happened to this very card, which may show on its back too.
function notesOn(scene, piece) {
  const set = scene.shown("piece", piece.variables).filter((each) => each.value && each.value !== "?");
  const note = (each) => html("span", html("span.about", `${each.title} `), html("b", scene.thing(each.holds, each.value).title));
  return set.length > 0 && html("span.notes", set.map(note));
}
