// A board on show: its art, which is drawn once, and its pieces, which slide from place to place.

import { fill, html, svg } from "../dom.js";
import { pieceHandles, placeHandle } from "../table/scene.js";
import { capital, headed, say } from "../words.js";
import { drawDiagram, isDiagram } from "./diagram.js";
import { drawGrid } from "./grid.js";
import { drawLand } from "./land.js";
import { drawLanes, drawNumbered, isLanes, isNumbered } from "./numbered.js";
import { figure, token } from "./token.js";

// Each kind of art gives `box`, `art`, and `spots`: by place, the centre, the radius of a piece that stands
// alone there, an `outline` to click, and a `rim` if pieces should stand round its picture.
// It may give `ways`: the arrows along each route, which show during the turns of those who take it.
function drawArt(scene, board, isNarrow) {
  if (board.shape === "square" || board.shape === "hex") return drawGrid(scene, board);
  if (isDiagram(board)) return drawDiagram(board);
  if (isLanes(board)) return drawLanes(scene, board);
  return isNumbered(board) ? drawNumbered(board) : drawLand(scene, board, isNarrow);
}

// Where there are several boards, each has its name above it.
function named({ box: [x, y, width, height], art, ...rest }, title) {
  const size = Math.max(width, height) / 22;
  const name = svg("text.letter", { x: x + width / 2, y: y - size * 0.8, "font-size": size, fill: "currentColor" }, capital(title));
  return { ...rest, box: [x, y - size * 1.6, width, height + size * 1.6], art: [art, name] };
}

export class BoardView {
  constructor(scene, board, isNarrow) {
    const drawn = drawArt(scene, board, isNarrow);
    const { box, art, spots, ways = new Map() } = scene.boards.length > 1 ? named(drawn, board.title) : drawn;
    Object.assign(this, { scene, spots, ways, shape: box[2] / box[3], tokens: new Map(), layer: svg("g"), figures: svg("g") });
    const targets = [...spots].map(([name, spot]) => {
      const place = scene.places.get(name);
      const about = headed(place.terrain ? say("page-labelled", { label: place.title, value: place.terrain }) : place.title, place.text);
      const attributes = { "data-handles": placeHandle(name), "data-place": name, "data-about": about, transform: `translate(${spot.x} ${spot.y})` };
      return svg("g.spot", attributes, svg("title", about), spot.outline, svg("circle.dot", { r: spot.rim ? 0 : spot.r * 0.3 }), hideoutMark(spot));
    });
    const viewBox = box.join(" ");
    this.element = html(
      "div.board",
      { style: { "--shape": this.shape } },
      svg("svg", { viewBox, "aria-hidden": "true" }, art),
      svg("svg", { viewBox, role: "group", "aria-label": board.title }, [...ways.values()], targets, this.layer, this.figures),
    );
  }

  draw() {
    const { scene } = this, stale = new Set(this.tokens.keys()), figures = [];
    for (const [name, spot] of this.spots) {
      spot.outline.parentNode.classList.toggle("latest", name === scene.latest);
      spot.outline.parentNode.classList.toggle("hideout", scene.view.unseen.some((piece) => piece.could_be_at.includes(name)));
      const heaps = this.#heapsAt(name);
      heaps.forEach((pieces, index) => {
        const key = pieces[0].id ?? `${name} ${index}`;
        stale.delete(key);
        this.#stand(key, pieces, standing(scene, spot, heaps, index));
        if (index) raise(this.tokens.get(key), this.tokens.get(heaps[0][0].id ?? `${name} 0`));
      });
      const shown = scene.shown("place", scene.at(name).variables);
      figures.push(placeFigures(scene, spot, shown, heaps.length > 0));
    }
    for (const [route, arrows] of this.ways) {
      const seat = route.seats.includes(scene.view.turn) && scene.seats.get(scene.view.turn);
      Object.assign(arrows.style, { display: seat ? "" : "none", fill: seat?.colour ?? "" });
    }
    fill(this.figures, figures);
    for (const key of stale) {
      this.tokens.get(key).remove();
      this.tokens.delete(key);
    }
  }

  // Pieces that are alike share a token. Players' pieces come first.
  #heapsAt(name) {
    const { scene } = this;
    const heaps = Map.groupBy(scene.piecesAt(name), (piece, index) => (piece.face ? JSON.stringify([piece.face, piece.variables]) : index));
    const rank = ([piece]) => `${scene.faceOf(piece).owner ? 0 : 1}${piece.face}`;
    return [...heaps.values()].sort((one, other) => rank(one).localeCompare(rank(other)));
  }

  #stand(key, pieces, { x, y, r }) {
    const { scene } = this, [piece] = pieces;
    if (!this.tokens.has(key)) this.tokens.set(key, this.layer.appendChild(svg("g.token")));
    const element = this.tokens.get(key), about = scene.describePiece(piece), likeness = `${about} ${piece.face} ${pieces.length}`;
    if (element.likeness !== likeness) fill(element, token(scene, piece, pieces.length), svg("title", about));
    element.likeness = likeness;
    element.style.transform = `translate(${x}px, ${y}px) scale(${r / 50})`;
    element.classList.toggle("acting", pieces.some((each) => each.id && each.id === scene.view.acting?.id));
    const { text } = scene.faceOf(piece);
    Object.assign(element.dataset, { place: piece.at, handles: pieces.flatMap(pieceHandles).join(" "), about: headed(about, text) });
  }
}

const hideoutMark = ({ r, rim = r }) => svg("text.number.hideout-mark", { x: rim * 0.75, y: -rim * 0.7, "font-size": r * 0.7 }, "?");

// What shares a place with a player's piece is drawn small, so it must lie over it, whichever came first.
function raise(small, large) {
  if (small.compareDocumentPosition(large) & Node.DOCUMENT_POSITION_FOLLOWING) large.after(small);
}

// A number shows even at 0. If it is all that there is to see in its place, it takes the middle.
function placeFigures(scene, spot, variables, isOccupied) {
  const isPlain = ({ value }) => value === 0 || (value && (typeof value !== "object" || value.type));
  const shown = variables.filter(isPlain).map((each) => ({ ...each, value: each.value === true ? "✔" : scene.thing(each.holds, each.value).title }));
  if (shown.length === 1 && shown[0].holds === "number" && !isOccupied && !spot.rim) {
    return svg("g", { transform: `translate(${spot.x} ${spot.y}) scale(1.6)` }, figure(0, 0, shown[0], 1));
  }
  return shown.map((each, index) => figure(spot.x, spot.y - (spot.rim ?? spot.r) + 8 + 30 * index, each, shown.length));
}

function standing(scene, { x, y, r, rim }, heaps, index) {
  const around = (angle, distance, size) => ({ x: x + distance * Math.sin(angle), y: y - distance * Math.cos(angle), r: size });
  const count = heaps.length, isOwned = ([piece]) => Boolean(scene.faceOf(piece).owner);
  if (rim) return around((index - (count - 1) / 2) * Math.min((1.9 * r) / rim, (2 * Math.PI) / count) + (count === 1 ? 0.9 : 0), rim, r);
  if (count === 1) return { x, y, r: isOwned(heaps[0]) || Object.keys(heaps[0][0].variables).length ? r : r * 0.8 };
  if (count === 2 && isOwned(heaps[0]) && !isOwned(heaps[1])) return index ? around(-2.3, r * 0.85, r * 0.55) : around(0.84, r * 0.12, r * 0.9);
  return around((2 * Math.PI * index) / count - 0.9, r * 0.55, r * Math.max(0.35, 0.86 - 0.07 * count));
}
