// @ts-check
// The rules that bear on the actions on offer, beside their buttons.

import { html } from "../dom.js";
import { picture } from "../look.js";
import { capital, say } from "../words.js";
import { isChip } from "./cards.js";

const FEW_PLACES = 10;

/**
 * @typedef {{conditions: string[], consequences: string[]}} Reminder
 * @typedef {import("./ways.js").Walk} Walk
 */

/**
 * An action's conditions show even while it is refused. What it sets off shows once it can be taken.
 * @param {import("./scene.js").Scene} scene
 * @param {import("./picker.js").Picker} picker
 */
export function reminders(scene, picker) {
  /** @type {{refused: {action: string}[], walks: Walk[]}} */
  const { refused, walks } = picker.ask;
  const open = new Set(picker.weighed ? [picker.weighed.action] : picker.candidates.map((/** @type {{action: string}} */ move) => move.action));
  const closed = picker.hasBegun || picker.weighed ? [] : refused.map((each) => each.action).filter((action) => !scene.layout.guide.barred[picker.ask.seat].includes(action));
  /** @param {string} action */
  function isPeaceful(action) {
    const ways = walks.filter((walk) => walk.action === action).flatMap((walk) => walk.ways);
    return ways.length > 0 && ways.every((way) => !way.incidents.length);
  }
  /** @type {Map<string, object[]>} */
  const looks = new Map();
  for (const action of new Set([...open, ...closed])) {
    /** @type {Reminder | undefined} */
    const reminder = Object.hasOwn(scene.layout.guide.reminders, action) ? scene.layout.guide.reminders[action] : undefined;
    if (!reminder) continue;
    for (const text of [...reminder.conditions, ...(open.has(action) && !isPeaceful(action) ? reminder.consequences : [])]) {
      looks.set(text, [...(looks.get(text) ?? []), scene.actions.get(action)]);
    }
  }
  /** @param {any} action */
  const sign = (action) => picture(action.look) || (new Set([...open, ...closed]).size > 1 && html("b", say("page-labelled", { label: capital(action.title), value: "" })));
  const items = [...offers(scene, picker), ...[...looks].map(([text, actions]) => html("li", actions.map(sign), text))];
  return items.length > 0 && html("ul.reminders", { tabindex: 0 }, items);
}

/**
 * What each of a few places or chips would give, since clicking one to find out would choose it.
 * @param {import("./scene.js").Scene} scene
 * @param {import("./picker.js").Picker} picker
 */
function offers(scene, picker) {
  /** @type {{category: string, value: any}[]} */
  const next = picker.ask.walks.length ? [] : picker.candidates.flatMap((/** @type {{args: any[]}} */ move) => move.args[picker.picks.length] ?? []);
  const names = new Set(next.filter((each) => each.category === "place").map((each) => each.value));
  const places = [...names].map((name) => scene.places.get(name)).filter((place) => place?.text && !place.terrain);
  if (places.length > FEW_PLACES) return [];
  const chips = [...new Set(next.filter((each) => isChip(scene, each)).map((each) => scene.faceOf(each.value)))].filter((face) => face.text);
  return [...places, ...chips].map((each) => html("li.offer", html("b", say("page-labelled", { label: capital(each.short), value: "" })), each.text, " "));
}
