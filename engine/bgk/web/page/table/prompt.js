// The question to the player, and a button for every choice that is not made on the table itself.

import { button, html } from "../dom.js";
import { hasPicture, picture, portrait } from "../look.js";
import { toast } from "../popups.js";
import { capital, say, series } from "../words.js";
import { phone } from "./fitting.js";
import { handlesOf } from "./picker.js";
import { isOnShow } from "./targets.js";

const WHOLE_MOVES = 8;
const OPEN_ACTIONS = 3; // with more on offer, each keeps its moves behind its own button

// `act` has `play(move)`, `pick(handles)` and `redraw()`.
export function choiceButtons(scene, picker, shown, act) {
  if (scene.view.dice && !picker.moves.length) return [keepButton(scene, picker, act)];
  const step = picker.picks.length;
  const groups = Map.groupBy(step ? picker.candidates : picker.moves, (move) => move.action);
  const refused = Map.groupBy(step ? [] : picker.ask.refused.filter((each) => scene.actions.has(each.action) && !scene.layout.guide.barred[picker.ask.seat].includes(each.action)), (each) => each.action);
  const order = [...new Set([...scene.actions.keys(), ...groups.keys()])].filter((name) => groups.has(name) || refused.has(name));
  const isOnTable = (move) => move.args.slice(step).some((each) => isOnShow(each, shown));

  const buttons = order.map((name) => {
    const moves = groups.get(name), action = scene.actions.get(name);
    if (!moves) return refusedButton(scene, action, refused.get(name));
    // Beside moves on the table, a plain button such as "Pass" must not look like the thing to press.
    const standsOut = !picker.moves.some(isOnTable) || hasPicture(action?.look);
    const isFew = !moves.some(isOnTable) && moves.length <= WHOLE_MOVES;
    const choices = () => (isFew ? moveButtons(scene, moves, picker.moves.length === 1, standsOut, act) : argumentButtons(scene, moves, step, shown, act));
    if (isFew ? moves.length === 1 || groups.size <= OPEN_ACTIONS : order.length === 1) return choices();
    if (groups.size === 1 && !moves.some(isOnTable)) return choices();
    return [actionButton(scene, picker, moves[0], act), (groups.size === 1 || picker.action === name) && choices()];
  });
  const back = () => (picker.reset(), act.redraw());
  return [buttons, step > 0 && button(say("page-back"), back, { class: "quiet", "data-key": "back" })];
}

export function hint(scene, picker, shown) {
  if (scene.view.dice && !picker.moves.length) return say("page-click-dice");
  const next = picker.candidates.map((move) => move.args[picker.picks.length]).filter((each) => each && isOnShow(each, shown));
  const actions = new Set(picker.candidates.map((move) => move.action));
  const text = actions.size === 1 && scene.actions.get([...actions][0])?.text;
  const chosen = picker.candidates[0]?.args[picker.picks.length - 1], face = chosen?.category === "piece" && chosen.value && scene.faceOf(chosen.value);
  if (face?.text) return say("page-labelled", { label: capital(face.short), value: face.text });
  // On a phone the turn's line scrolls away.
  const { turn, actions: legend } = scene.layout.guide, isAbove = !phone.matches && [...turn, ...legend.map((each) => each.text)].includes(text);
  if (text && !isAbove) return text;
  if (!next.length) return "";
  const hints = new Set(next.map(({ category, value }) => (category === "piece" ? scene.layout.types[value.type].hint : say("page-click-space"))));
  return hints.size === 1 ? [...hints][0] : say("page-click-anything");
}

function label(scene, action, text, sign) {
  const costs = Object.entries(action?.cost ?? {}).map(([name, amount]) => {
    const variable = scene.layout.variables.find((each) => each.name === name.split(".").at(-1));
    return say("page-cost", { amount, unit: variable?.title ?? name });
  });
  return [sign ?? picture(action?.look), html("span", capital(text)), costs.length > 0 && html("small", series(costs))];
}

function signOf(scene, argument) {
  const thing = argument && scene.thing(argument.category, argument.value);
  if (argument?.category === "player" && thing.colour) return portrait(thing);
  return hasPicture(thing?.look) ? picture(thing.look) : null;
}

const titles = (args) => series(args.map((each) => each.title));

// A move as far as it has been chosen.
const opening = (scene, move, count) =>
  html("b.opening", label(scene, scene.actions.get(move.action), say("page-labelled", { label: series([move.title, ...move.args.slice(0, count).map((each) => each.title)]), value: "" }).trim()));

// When there are many, what they have in common is said once, before them.
function moveButtons(scene, moves, isOnlyMove, standsOut, act) {
  const [first] = moves, action = scene.actions.get(first.action);
  const common = first.args.findIndex((argument, index) => moves.some((move) => move.args[index].title !== argument.title));
  const isTerse = moves.length > 2 && common >= 0;
  const buttons = moves.map((move) => {
    const sign = signOf(scene, move.args.at(-1)), isPrimary = isOnlyMove || (standsOut && move.role !== "stop" && !sign);
    const attributes = { class: ["choice", isPrimary && "primary"], title: action?.text || null, "aria-label": move.label, "data-key": move.move };
    return button(isTerse ? [sign, capital(titles(move.args.slice(common)))] : label(scene, action, move.label, sign), () => act.play(move), attributes);
  });
  return [isTerse && opening(scene, first, common), buttons];
}

function actionButton(scene, picker, move, act) {
  const isOn = picker.action === move.action, action = scene.actions.get(move.action);
  function toggle() {
    picker.action = isOn ? null : move.action;
    act.redraw();
  }
  const attributes = { class: "filter", "aria-pressed": String(isOn), title: action?.text || null, "data-key": move.action };
  return button(label(scene, action, move.title), toggle, attributes);
}

function argumentButtons(scene, moves, step, shown, act) {
  const offTable = moves.filter((move) => move.args[step] && !isOnShow(move.args[step], shown));
  const buttons = [...Map.groupBy(offTable, (move) => handlesOf(move.args[step])[0])].map(([handle, [move]]) => {
    const argument = move.args[step];
    const attributes = { class: "choice", "data-key": handle };
    return button([signOf(scene, argument), html("span", capital(argument.title))], () => act.pick([handle]), attributes);
  });
  return [buttons.length > 0 && opening(scene, moves[0], step), buttons];
}

function refusedButton(scene, action, refusals) {
  const reason = [...new Set(refusals.map((each) => each.reason))].slice(0, 3).join(" ");
  const attributes = { class: "refused", title: reason, "aria-description": say("page-not-now", { reason }), "data-key": action.name };
  return button(label(scene, action, action.title), () => toast(reason, "refusal"), attributes);
}

function keepButton(scene, picker, act) {
  const faces = scene.view.dice.faces, thrown = faces.length - picker.kept.size;
  const move = picker.keeping([...picker.kept].map((index) => faces[index]));
  const text = picker.kept.size ? say("page-throw-others", { count: thrown }) : say("page-throw-all");
  const onclick = () => (move ? act.play(move) : toast(say("page-cannot-keep"), "refusal"));
  return button([picture(null, "🎲"), text], onclick, { class: move ? ["choice", "primary"] : "refused", "data-key": "keep" });
}
