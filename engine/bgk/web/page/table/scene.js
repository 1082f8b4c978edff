// The server's scene, indexed, with the view that is on show. Animation edits the view; the server's next one replaces it.

import { capital, say, series } from "../words.js";

const byName = (things) => new Map(Object.entries(things));
const NOTHING = { pieces: [], variables: {} };

export class Scene {
  constructor(layout) {
    this.layout = layout;
    this.seats = new Map(layout.seats.map((seat) => [seat.name, seat]));
    this.faces = byName(layout.faces);
    this.symbols = byName(layout.symbols);
    this.actions = byName(layout.actions);
    this.places = new Map(layout.boards.flatMap((board) => board.places.map((place) => [place.name, { ...place, board }])));
    this.boards = layout.boards.filter((board) => board.drawing);
    this.zones = [...this.places.values()].filter((place) => place.board.shape === "zone");
    this.routes = layout.boards.flatMap((board) => board.routes);
    this.used = new Set(); // zones that have held something since the first turn
    this.dice = null;
    this.latest = null; // the place that a piece last came to
    this.trial = null;
    this.view = null;
  }

  at(place) {
    return Object.hasOwn(this.view.places, place) ? this.view.places[place] : NOTHING;
  }

  // With where each lies, which is the only name that a hidden piece has.
  piecesAt(place) {
    return this.at(place).pieces.map((piece, index) => ({ ...piece, at: place, index }));
  }

  find(id) {
    return Object.values(this.view.places).flatMap((place) => place.pieces).find((piece) => piece.id === id);
  }

  faceOf(piece) {
    return this.faces.get(piece.face) ?? { ...this.layout.types[piece.type], look: {}, text: "", isHidden: true };
  }

  // The variables of something that players should see, each with its declaration.
  shown(of, values) {
    return Object.entries(values ?? {}).flatMap(([name, value]) => {
      const variable = this.layout.variables.find((each) => each.of === of && each.name === name);
      return variable?.shown ? [{ ...variable, value }] : [];
    });
  }

  // The title of a tag, a column, a team or a lane.
  word(identifier) {
    return Object.hasOwn(this.layout.words, identifier) ? this.layout.words[identifier] : identifier;
  }

  // The title of whatever a variable is kept for.
  keyTitle(key) {
    const piece = this.view && this.find(key);
    return (this.symbols.get(key) ?? this.seats.get(key) ?? this.places.get(key) ?? this.faces.get(piece?.face ?? key))?.title ?? this.word(key);
  }

  // The title and look of any value.
  thing(category, value) {
    if (value === null) return { title: say("name-none"), look: {} };
    if (category === "truth") return { title: value === true ? say("name-yes") : value === false ? say("name-no") : value, look: {} };
    if (category === "piece" && value.type) return this.faceOf(value);
    const known = { player: this.seats, place: this.places, face: this.faces, symbol: this.symbols }[category]?.get(value);
    const kind = category === "symbol" && [...this.faces.values()].find((face) => face.kind === value && !face.owner);
    return kind || known || { title: String(value), look: {} };
  }

  // What is known of a piece that is not seen.
  clueTo(piece) {
    return piece.somewhere ? say("page-somewhere") : piece.full_clue;
  }

  describePiece(piece) {
    const face = this.faceOf(piece);
    const figures = this.shown("piece", piece.variables).filter(({ value }) => value !== null && value?.length !== 0).map(({ title, holds, value }) => say("page-figure", { name: title, value: series([value].flat().map((each) => this.thing(holds, each).title)) }));
    const inside = this.heldBy(piece).filter((each) => each.face).map((each) => say("page-holds", { piece: this.faceOf(each).title }));
    return capital(series([face.isHidden ? say("page-hidden-piece", { piece: face.short }) : face.title, ...[this.clueTo(piece), piece.whereabouts].filter(Boolean), ...figures, ...inside]));
  }

  describePlace(name) {
    const place = this.places.get(name);
    const pieces = new Set(this.piecesAt(name).map((piece) => this.faceOf(piece).title));
    return series([place.title, place.terrain, ...pieces].filter(Boolean));
  }

  // What lies in the zones that there is one of for each such piece.
  heldBy(piece) {
    const own = this.zones.filter(({ holder }) => holder?.category === "piece" && holder.name === piece.id);
    return own.flatMap((zone) => this.piecesAt(zone.name));
  }

  isOnBoard(place) {
    return this.places.has(place) && this.places.get(place).board.shape !== "zone";
  }
}

// A handle is a word for something that can be clicked. A move's arguments have them, and so do elements.
export const placeHandle = (name) => `place:${name}`;

export const pieceHandles = (piece) => [
  `piece:${piece.at}:${piece.id ?? piece.index}`,
  ...(piece.face && !piece.id ? [`face:${piece.at}:${piece.face}`] : []),
];
