// Shows on the table what may be clicked, and turns clicks and keys into handles.

import { fill, html, svg } from "../dom.js";
import { drawnPicture } from "../look.js";
import { handlesOf } from "./picker.js";
import { pieceHandles, placeHandle } from "./scene.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ownHandles = (element) => element.dataset.handles.split(" ");

export function handlesOnShow(root) {
  return new Set([...root.querySelectorAll("[data-handles]")].flatMap(ownHandles));
}

export function markTargets(root, scene, picker) {
  const targets = picker?.targets ?? new Map(), step = picker?.picks.length, reached = new Set();
  for (const element of root.querySelectorAll("[data-handles]")) {
    const handles = ownHandles(element);
    const moves = handles.map((handle) => targets.get(handle)).find(Boolean);
    const argument = moves?.[0].args[step];
    const owner = argument?.category === "piece" && scene.faceOf(argument.value).owner;
    // Nobody's piece is a victim only where another piece acts on it. Otherwise it is there to be taken up.
    const isVictim = owner ? owner !== picker.ask.seat : Boolean(scene.view.acting) && moves?.[0].args.length === step + 1;
    const isHit = argument?.category === "piece" && scene.isOnBoard(argument.value.at) && isVictim;
    // A whole column may be clicked, but one mark and one stop of the Tab key are enough for it.
    const isEcho = argument?.category === "line" && handles[0] !== placeHandle(argument.places.at(-1));
    element.classList.toggle("target", Boolean(moves));
    element.classList.toggle("hit", isHit);
    element.classList.toggle("echo", isEcho);
    element.classList.toggle("picked", handles.some((handle) => picker?.picks.includes(handle)));
    if (moves && !isEcho && !reached.has(handles[0])) {
      reached.add(handles[0]);
      element.setAttribute("tabindex", 0);
      element.setAttribute("role", "button");
      nameByContent(element, moves.length === 1 ? moves[0].label : argument.title);
    } else {
      for (const name of ["tabindex", "role"]) element.removeAttribute(name);
      nameByContent(element, null);
    }
    const weapon = element.querySelector(".weapon"), look = isHit && scene.actions.get(moves[0].action)?.look;
    if (weapon) fill(weapon, look?.icon && [svg("circle", { r: 21 }), drawnPicture(look, 26)]);
  }
}

// An `aria-label` would hide what is written on a card from those who hear the page.
function nameByContent(element, move) {
  if (element instanceof SVGElement) return fill(element.querySelector(":scope > title"), [move, element.dataset.about].filter(Boolean).join("\n"));
  element.querySelector(":scope > .move-name")?.remove();
  if (move) element.append(html("span.unseen.move-name", ` ${move}`));
}

// A finger is not exact: a click on a piece may mean its place, and one on a place may mean a piece in it.
export function handlesAt(element, scene) {
  const place = element.dataset.place;
  if (!place) return ownHandles(element);
  const beside = scene.isOnBoard(place) ? scene.piecesAt(place).reverse().flatMap(pieceHandles) : [];
  return [...ownHandles(element), placeHandle(place), ...beside];
}

export const isOnShow = (argument, shown) => argument.category !== "player" && handlesOf(argument).some((each) => shown.has(each));

export function focusByArrow(root, key) {
  const way = ARROWS[key];
  const isChoice = document.activeElement.matches(".target, .dock button");
  const origin = isChoice ? document.activeElement : root.querySelector(".token.acting");
  const choices = [...root.querySelectorAll(".target[tabindex], .dock button")];
  if (!way || !choices.length) return false;
  const centre = (element) => {
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const cost = (element) => {
    if (!origin) return 0;
    const [across, down] = centre(element).map((value, axis) => value - centre(origin)[axis]);
    const ahead = across * way[0] + down * way[1];
    return ahead > 4 ? ahead + 3 * Math.abs(across * way[1] + down * way[0]) : Infinity;
  };
  const nearest = choices.reduce((best, each) => (cost(each) < cost(best) ? each : best));
  if (cost(nearest) < Infinity) nearest.focus();
  return true;
}
