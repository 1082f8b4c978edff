// Finds a position for every place of a road or a map, keeping those that the ruleset gives.

import { boxAround, circuit, distance, leastGap, spread, switchbacks, winding } from "./curves.js";
import { fitted, LARGEST_SOLVED, solve } from "./solver.js";

const STEP = 74;
const LANDMARK_ROOM = 30;
const TOWN_STEP = 230;
const TOWN_ROOM = 184;

// Returns the positions by name, and the chains: runs of places, each from one fork or fixed place to the next.
export function placeOut(board, aspect) {
  const places = new Map(board.places.map((place) => [place.name, place]));
  const links = (name) => places.get(name).neighbours.filter((each) => places.has(each));
  const isMap = board.shape === "map";
  const gap = (one, other) => (isMap ? TOWN_STEP : STEP + LANDMARK_ROOM * (places.get(one).landmark + places.get(other).landmark));
  const given = board.places.filter((place) => place.look.position);
  let chains = findChains(board, links, (name) => isMap || links(name).length !== 2 || places.get(name).look.position);
  const lengthOf = (chain) => chain.slice(1).reduce((sum, name, index) => sum + gap(chain[index], name), 0);
  const at = new Map();
  const lay = (chain, path) => spread(chain, path, gap).forEach((point, index) => at.set(chain[index], point));

  if (!given.length && !isMap && chains.length === 1 && chains[0].length >= places.size) {
    const [chain] = chains;
    lay(chain, (chain[0] === chain.at(-1) ? circuit : switchbacks)(lengthOf(chain), aspect));
    return { at, chains };
  }
  // A long road that closes a ring must be free to bend round it, so its middle is placed too.
  const isInRing = (chain) => links(chain[0]).length > 1 && links(chain.at(-1)).length > 1;
  const halves = (chain) => [chain.slice(0, (chain.length >> 1) + 1), chain.slice(chain.length >> 1)];
  if (!given.length) chains = chains.flatMap((chain) => (chain.length > 9 && isInRing(chain) ? halves(chain) : [chain]));
  const names = [...places.keys()], ends = new Set(chains.flatMap((chain) => [chain[0], chain.at(-1)]));
  const anchors = names.filter((name) => ends.has(name) || !links(name).length);
  const stretched = (points) => new Map([...points].map(([name, [x, y]]) => [name, { x: x * aspect, y }]));
  const toScale = (points) => scaled(points, chains, lengthOf, isMap ? 1.15 : 0.84);
  let fixed = toScale(stretched(given.map(({ name, look }) => [name, look.position])));
  if (isMap) fixed = roomy(fixed);
  if (!anchors.every((name) => fixed.has(name))) {
    const solved = solve(names, links, gap, fixed);
    // A road that comes back to where it left has no line to wind along, and keeps the shape that was solved.
    if (fixed.size || chains.some((chain) => chain[0] === chain.at(-1))) return { at: fixed.size ? solved : fitted(solved, aspect), chains };
    const turned = fitted(solved, aspect), [left, top, width, height] = boxAround([...turned.values()], 60);
    const share = ({ x, y }) => [(x - left) / Math.max(width, height * aspect * 0.6), (y - top) / Math.max(height, (width / aspect) * 0.6)];
    fixed = toScale(stretched(anchors.map((name) => [name, share(turned.get(name))])));
  }
  for (const [name, point] of fixed) at.set(name, point);
  const inOrder = chains.map((chain) => (chain[0] < chain.at(-1) ? chain : chain.toReversed()));
  for (const twins of Map.groupBy(inOrder, (chain) => `${chain[0]} ${chain.at(-1)}`).values()) {
    twins.forEach((chain, index) => {
      const bow = twins.length > 1 ? (index % 2 ? -1 : 1) * (1 + (index >> 1)) : 0;
      if (chain.length > 2) lay(chain, winding(fixed.get(chain[0]), fixed.get(chain.at(-1)), lengthOf(chain), bow));
    });
  }
  if (at.size <= LARGEST_SOLVED) makeRoom(at, (one, other) => (isMap ? TOWN_ROOM : gap(one, other) - 12));
  return { at, chains };
}

// Sizes a sketch so that its roads, as the crow flies, come to this share of the length that they need.
function scaled(points, chains, lengthOf, share) {
  const known = chains.filter((chain) => points.has(chain[0]) && points.has(chain.at(-1)));
  const needed = known.reduce((sum, chain) => sum + lengthOf(chain), 0);
  const drawn = known.reduce((sum, chain) => sum + distance(points.get(chain[0]), points.get(chain.at(-1))), 0);
  const scale = drawn ? (share * needed) / drawn : 9;
  return times(points, scale);
}

// Enlarging a crowded map keeps its lines straight, which pushing its places apart would not.
const roomy = (points) => times(points, Math.min(2, Math.max(1, TOWN_ROOM / leastGap([...points.values()], TOWN_ROOM))));

const times = (points, scale) => new Map([...points].map(([name, { x, y }]) => [name, { x: x * scale, y: y * scale }]));

// Pushes apart places that would overlap.
function makeRoom(at, least) {
  const all = [...at];
  for (let round = 0; round < 30; round++) {
    all.forEach(([name, point], index) => {
      for (const [otherName, other] of all.slice(index + 1)) {
        const apart = distance(point, other), push = (least(name, otherName) - apart) / 2;
        if (push <= 0) continue;
        const [x, y] = apart ? [(point.x - other.x) / apart, (point.y - other.y) / apart] : [1, 0];
        Object.assign(point, { x: point.x + x * push, y: point.y + y * push });
        Object.assign(other, { x: other.x - x * push, y: other.y - y * push });
      }
    });
  }
}

function findChains(board, links, isEnd) {
  const walked = new Set(), chains = [];
  function walkFrom(start) {
    for (const first of links(start)) {
      if (walked.has(`${start} ${first}`)) continue;
      const chain = [start, first];
      while (!isEnd(chain.at(-1)) && chain.at(-1) !== start) chain.push(links(chain.at(-1)).find((each) => each !== chain.at(-2)));
      chain.slice(1).forEach((name, index) => walked.add(`${chain[index]} ${name}`).add(`${name} ${chain[index]}`));
      chains.push(chain);
    }
  }
  const own = new Set(board.places.map((place) => place.name));
  const names = [...board.routes.flatMap((route) => route.places).filter((name) => own.has(name)), ...own];
  [...names.filter(isEnd), ...names].forEach(walkFrom);
  return chains;
}
