// A road that winds between its landmarks, or a map of linked places, in open country.

import { svg } from "../dom.js";
import { darker, drawnPicture, hasPicture, lighter, paint, pictureAt } from "../look.js";
import { capital } from "../words.js";
import { boxAround } from "./curves.js";
import { chevron } from "./grid.js";
import { drawJumps } from "./jumps.js";
import { placeOut } from "./placing.js";
import { scenery } from "./scenery.js";

const STONES = ["#fff6dc", "#ffd9a0", "#ffc4c9", "#c9e7ff", "#e3d2ff"];
let boardsDrawn = 0;

export function drawLand(scene, board, isNarrow) {
  const isMap = board.shape === "map", ground = paint(board.look.colour) ?? "#a5d46f";
  const { at, chains } = placeOut(board, isNarrow ? 0.95 : 1.6);
  const box = boxAround([...at.values()], isMap ? 120 : 100), [x, y, width, height] = box;
  const radius = (place) => (isMap ? 62 : place.landmark ? 48 : 27);
  const spots = new Map(
    board.places.map((place) => {
      const outline = svg("circle.outline", { r: radius(place) + 5 });
      return [place.name, { ...at.get(place.name), r: place.label ? 36 : 44, rim: place.landmark ? radius(place) + 6 : undefined, outline }];
    }),
  );
  const roads = chains.map((chain) => curveThrough(chain.map((name) => at.get(name)))).join("");
  const road = (stroke, size, dashes) => svg("path.stroke", { d: roads, stroke, "stroke-width": size, "stroke-dasharray": dashes });
  const along = new Map(chains.flatMap((chain) => chain.map((name, index) => [name, index])));
  const landmarks = board.places.filter((place) => place.landmark);
  const clip = `land-${boardsDrawn++}`, frame = { x, y, width, height, rx: 40 };
  const taken = [...at.values(), ...chains.flatMap((chain) => waypoints(chain.map((name) => at.get(name))))];
  const labels = placeLabels(landmarks, at, radius, taken, box, isNarrow ? 30 : 24);

  // A landmark's colour spreads over the ground round it, so that neighbours of one colour make a lake or a wood.
  const patches = [0.25, 0.5].map((share, ring) =>
    landmarks.map((place) => paint(place.look.colour) && svg("circle", { cx: at.get(place.name).x, cy: at.get(place.name).y, r: radius(place) + 42 - 9 * ring, fill: lighter(paint(place.look.colour), share) })),
  );
  const art = [
    svg("clipPath", { id: clip }, svg("rect", frame)),
    svg(
      "g",
      { "clip-path": `url(#${clip})` },
      svg("rect", { ...frame, fill: ground }),
      board.look.image
        ? svg("image", { ...frame, href: pictureAt(board.look.image), preserveAspectRatio: "xMidYMid slice" })
        : [scenery(box, ground, [...taken, ...labels.flatMap((each) => each.covers)], board.look.icon), patches],
    ),
    svg("rect", { ...frame, x: x + 4, y: y + 4, width: width - 8, height: height - 8, fill: "none", stroke: darker(ground, 0.35), "stroke-width": 8 }),
    isMap ? [road("#b98d55", 30), road("#f0d9a4", 22), road("#b98d55", 3, "10 14")] : [road("#b98d55", 74), road("#ecd29b", 64)],
    board.places.map((place) => drawPlace(place, at.get(place.name), radius(place), along.get(place.name) ?? 0)),
    drawJumps(board, spots, { mayArch: true }),
    labels.map((each) => each.element),
  ];
  const arrow = (from, to) => chevron(at.get(from), at.get(to), (radius(scene.places.get(from)) - radius(scene.places.get(to))) / 2);
  const arrows = ({ places }) => places.slice(1).map((to, index) => at.has(to) && at.has(places[index]) && arrow(places[index], to));
  const ways = new Map(board.routes.map((route) => [route, svg("g.way", arrows(route))]));
  return { box, art, spots, ways };
}

function drawPlace(place, { x, y }, r, index) {
  const colour = paint(place.look.colour) ?? "#b98d55";
  const sign = hasPicture(place.look)
    ? drawnPicture(place.look, r * 1.3)
    : svg("text.letter", { "font-size": r * 0.85, fill: darker(colour, 0.45) }, place.label || (place.landmark && (place.look.letter ?? shortTitle(place)[0])));
  return svg(
    "g",
    { transform: `translate(${x} ${y})` },
    svg("circle.shadow", { cy: 4, r: r + (place.landmark ? 4 : 0) }),
    place.landmark
      ? svg("circle", { r, fill: "#fffaf0", stroke: colour, "stroke-width": 7 })
      : svg("circle", { r, fill: STONES[index % STONES.length], stroke: "#fff", "stroke-width": 3 }),
    sign,
  );
}

const shortTitle = (place) => capital(place.short);

// Each name goes on the side of its landmark where it covers least.
function placeLabels(landmarks, at, radius, taken, [left, top, width, height], size) {
  const crowd = [...taken];
  return landmarks.map((place) => {
    const text = shortTitle(place), half = text.length * size * 0.29, centre = at.get(place.name), r = radius(place) + size;
    const sides = [[0, r], [0, -r], [r + half, 0], [-r - half, 0], [half + r / 2, r * 0.8], [-half - r / 2, r * 0.8]].map(([across, down], order) => {
      const x = Math.max(left + half + 16, Math.min(left + width - half - 16, centre.x + across)), y = Math.min(top + height - size, centre.y + down);
      const covers = [-0.9, -0.45, 0, 0.45, 0.9].map((share) => ({ x: x + share * half, y }));
      const overlap = (point) => crowd.reduce((sum, other) => sum + Math.max(0, 52 - Math.hypot(other.x - point.x, other.y - point.y)), 0);
      return { x, y, covers, cost: covers.reduce((sum, point) => sum + overlap(point), order * 8) };
    });
    const { x, y, covers } = sides.reduce((best, each) => (each.cost < best.cost ? each : best));
    crowd.push(...covers);
    return { covers, element: svg("text.place-name", { x, y, "font-size": size }, text) };
  });
}

function waypoints(points) {
  return points.slice(1).flatMap((to, index) => {
    const from = points[index], count = Math.floor(Math.hypot(to.x - from.x, to.y - from.y) / 55);
    return Array.from({ length: count }, (_, step) => (step + 1) / (count + 1)).map((t) => ({ x: from.x + (to.x - from.x) * t, y: from.y + (to.y - from.y) * t }));
  });
}

// A Catmull-Rom spline, as Bézier curves.
function curveThrough(points) {
  const at = (index) => points[Math.max(0, Math.min(points.length - 1, index))];
  const handle = (index, way) => ["x", "y"].map((axis) => at(index)[axis] + (way * (at(index + 1)[axis] - at(index - 1)[axis])) / 6);
  return `M${at(0).x},${at(0).y}${points.slice(1).map(({ x, y }, index) => `C${handle(index, 1)} ${handle(index + 1, -1)} ${x},${y}`).join("")}`;
}
