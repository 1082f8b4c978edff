// Hands, piles and rows of pieces, beside the board.

import { html } from "../dom.js";
import { picture } from "../look.js";
import { capital, headed, say, series } from "../words.js";
import { figuresOf, isCard, loose } from "./cards.js";
import { counters } from "./counters.js";
import { pieceHandles, placeHandle } from "./scene.js";

const LARGE_CARDS = 6;
const SMALL_CARDS = 3;

function heap(scene, pieces, aboutAll) {
  const [piece] = pieces, face = scene.faceOf(piece);
  const about = aboutAll || [scene.describePiece(piece), ...figuresOf(scene, face).map(([name, value]) => capital(say("page-figure", { name, value }))), face.text].reduce(headed);
  const isActing = pieces.some((each) => each.id && each.id === scene.view.acting?.id);
  return html(
    "span.heap",
    {
      class: [pieces.length > 1 && "several", isActing && "acting"],
      title: about,
      "data-handles": pieces.flatMap(pieceHandles).join(" "),
      "data-place": piece.at,
      "data-about": about,
    },
    loose(scene, piece),
    pieces.length > 1 && html("b.count", pieces.length),
    piece.clue && html("small.clue", piece.clue),
  );
}

// A hand is sorted as its kinds are declared, unless the rules look at its order.
function inOrder(scene, place, isHand) {
  const pieces = scene.piecesAt(place.name), faces = [...scene.faces.keys()];
  const isSortable = isHand && scene.layout.guide.sortable.includes(place.board.name) && place.board.seen_by !== "others" && pieces.every((each) => each.face);
  return isSortable ? pieces.sort((one, other) => faces.indexOf(one.face) - faces.indexOf(other.face)) : pieces;
}

// `targets` are the handles that can be clicked now: a card that can be picked is never buried in a pile.
// With more than `room` heaps, only the top card shows.
export function zone(scene, place, { targets, isSpread = false, isLarge = false, room = 12 } = {}) {
  const pieces = inOrder(scene, place, isSpread), isTarget = (piece) => pieceHandles(piece).some((each) => targets?.has(each));
  const isPile = !isSpread && pieces.length > (!pieces.some((each) => each.face) ? 1 : isLarge ? LARGE_CARDS : SMALL_CARDS);
  function likeness(piece, index) {
    const isApart = isCard(scene, piece) && (!isPile || (!piece.face && isTarget(piece)));
    return isApart ? index : JSON.stringify([piece.type, piece.face, piece.variables, scene.clueTo(piece)]);
  }
  const heaps = [...Map.groupBy(pieces, likeness).values()], isBuried = !isSpread && heaps.length > room && !pieces.some(isTarget);
  const listed = series(heaps.map((each) => `${scene.faceOf(each[0]).title} × ${each.length}`));
  const about = [place.text, counted(scene, place)].filter(Boolean).join(" ");
  const contents = isBuried ? heap(scene, pieces, capital(listed)) : heaps.map((each) => heap(scene, each, !each[0].face && !each[0].clue && about));
  const title = place.holder?.category === "player" ? place.board.short : place.short;
  // Cards shrink to be seen all at once, unless there are rules to read on them.
  const isCrowded = isLarge && !isBuried && heaps.length > (isSpread ? LARGE_CARDS : SMALL_CARDS) && !pieces.some((each) => scene.faceOf(each).text);
  return html(
    "div.zone",
    { class: isCrowded ? "crowded" : isLarge && "large", "data-handles": placeHandle(place.name), "data-zone": place.name, "data-about": about || null },
    html("span.label", picture(place.look), capital(title), counters(scene, "place", scene.at(place.name).variables)),
    html("div.contents", pieces.length ? contents : html("span.vacant", say("page-empty"))),
    !isBuried && pieces.some((each) => each.somewhere) && html("small.key", say("page-known-held")),
  );
}

function counted(scene, place) {
  const pool = scene.view.counted.find((each) => each.places.includes(place.name));
  const faces = Object.entries(pool?.faces ?? {}).map(([face, count]) => `${scene.faces.get(face).title} × ${count}`);
  return pool && say(pool.places.length > 1 ? "page-counted-widely" : "page-counted", { faces: series(faces) });
}

export function isNeeded(scene, place, targets) {
  const { pieces, variables } = scene.at(place.name);
  return pieces.length > 0 || scene.shown("place", variables).length > 0 || Boolean(targets?.has(placeHandle(place.name)));
}

// An empty zone takes no room until play has used it.
export const isInPlay = (scene, place, targets) => isNeeded(scene, place, targets) || scene.used.has(place.name);

// The pieces whose place is a secret. Pointing at one lights up the places where it could be.
function inHiding(scene) {
  function light(places) {
    for (const spot of document.querySelectorAll(".spot")) spot.classList.toggle("suspected", places.includes(spot.dataset.place));
  }
  const entries = [...Map.groupBy(scene.view.unseen, (piece) => JSON.stringify({ ...piece, id: null })).values()].map(([piece, ...others]) =>
    html(
      "div.contents.hiding",
      { onpointerenter: () => light(piece.could_be_at), onpointerleave: () => light([]) },
      heap(scene, [piece, ...others].map((each) => ({ ...each, at: null }))),
      html("small", capital(piece.whereabouts)),
    ),
  );
  light([]);
  return entries.length > 0 && html("div.zone", html("span.label", say("page-unseen")), entries);
}

// What belongs to no player.
export function commons(scene, targets) {
  const isDrawnElsewhere = ({ holder }) => ["player", "piece"].includes(holder?.category);
  const zones = scene.zones.filter((place) => !isDrawnElsewhere(place) && isInPlay(scene, place, targets));
  const isLarge = (place) => !scene.boards.length && scene.at(place.name).pieces.some((each) => each.face);
  return [counters(scene, "game", scene.view.variables), inHiding(scene), zones.map((place) => zone(scene, place, { targets, isLarge: isLarge(place), room: scene.boards.length ? 3 : 12 }))];
}
