// @ts-check
// The rules that bear on the actions on offer, beside their buttons.

import { html } from "../dom.js";
import { picture } from "../look.js";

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
  const closed = picker.hasBegun || picker.weighed ? [] : refused.map((each) => each.action);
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
  const sign = (action) => picture(action.look) || html("b", `${action.title} `);
  return looks.size > 0 && html("ul.reminders", [...looks].map(([text, actions]) => html("li", actions.map(sign), text)));
}
