// @ts-check
// Walks of several steps: the way is drawn before it is taken, and one with an incident is asked about.

import { button, html, svg } from "../dom.js";
import { say } from "../words.js";

/**
 * @typedef {{places: string[], label: string, incidents: string[], news: string}} Way
 * @typedef {{action: string, origin: string, place: string, title: string, question: string | false, ways: Way[]}} Walk
 * @typedef {{action: string, title: string, label: string, args: any[], walk?: Walk}} Move
 * @typedef {import("./picker.js").Picker} Picker
 */

/**
 * To the picker, a place that is several steps away is one more move.
 * @param {{moves: Move[], walks: Walk[]}} ask
 * @returns {Move[]}
 */
export function farMoves({ moves, walks }) {
  return walks.flatMap((walk) => {
    const steps = moves.filter((move) => move.action === walk.action), [step] = steps;
    if (steps.some((move) => move.args[0].value === walk.place)) return [];
    const args = [{ ...step.args[0], value: walk.place, title: walk.title }];
    return [{ ...step, move: `${walk.action} ${walk.place}`, label: say("page-labelled", { label: step.title, value: walk.title }), args, walk }];
  });
}

/**
 * @param {Walk} walk
 * @param {Way} way
 */
export const walking = (walk, way) => ({ action: walk.action, way: way.places });

/**
 * @param {HTMLElement} root
 * @param {string} place
 * @returns {SVGGElement | null}
 */
const spotOf = (root, place) => root.querySelector(`.spot[data-place="${CSS.escape(place)}"]`);

/**
 * @param {HTMLElement} root
 * @param {Walk | null | undefined} walk
 * @param {Way[]} ways
 */
export function drawWays(root, walk, ways = walk?.ways ?? []) {
  for (const old of root.querySelectorAll(".trail")) old.remove();
  if (!walk) return;
  const board = spotOf(root, walk.place)?.parentElement;
  /** @param {string} place */
  function centre(place) {
    const spot = spotOf(root, place), at = spot?.parentElement === board && spot?.transform.baseVal.consolidate()?.matrix;
    return at ? [{ x: at.e, y: at.f }] : [];
  }
  for (const way of ways) {
    const points = [walk.origin, ...way.places].flatMap(centre).map(({ x, y }) => `${x},${y}`).join(" ");
    const signs = way.incidents.flatMap(centre).map(({ x, y }) => svg("g", { transform: `translate(${x + 24} ${y + 24})` }, svg("circle", { r: 19 }), svg("text.letter", "!")));
    const attributes = { class: way.incidents.length > 0 && "eventful", "data-way": way.places.join(" "), "aria-hidden": "true" };
    board?.append(svg("g.trail", attributes, svg("polyline.edge", { points }), svg("polyline", { points }), signs));
  }
}

/**
 * Marks the places that the cheapest way does not reach in peace, and draws the ways that are being weighed.
 * @param {HTMLElement} root
 * @param {Picker | null} picker
 */
export function markWays(root, picker) {
  /** @type {Walk[]} */
  const walks = picker?.ask.walks ?? [];
  const doubtful = walks.filter((walk) => walk.ways.every((way) => way.incidents.length)).map((walk) => walk.place);
  for (const spot of root.querySelectorAll(".spot")) spot.classList.toggle("doubtful", doubtful.includes(spot.getAttribute("data-place") ?? ""));
  drawWays(root, picker?.weighed);
}

/**
 * @param {HTMLElement} root
 * @param {Walk} walk
 * @param {{confirm: (message: object) => void, escape: () => void}} act
 */
export function wayButtons(root, walk, act) {
  const buttons = walk.ways.map((way) => {
    const show = () => drawWays(root, walk, [way]), showAll = () => drawWays(root, walk);
    const attributes = { class: ["choice", "which-way", !way.incidents.length && "primary"], "data-key": way.places.join(" "), onpointerenter: show, onfocus: show, onpointerleave: showAll };
    return button([html("span", way.label), html("small", way.news)], () => act.confirm(walking(walk, way)), attributes);
  });
  return [buttons, button(say("page-back"), act.escape, { class: "quiet", "data-key": "back" })];
}
