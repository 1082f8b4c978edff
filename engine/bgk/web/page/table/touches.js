// @ts-check
// Lights up the places that a move will affect, before it is made.

import { button } from "../dom.js";
import { say } from "../words.js";

/**
 * @typedef {{move: string, label: string, args: unknown[], touches?: string[]}} Move
 * @typedef {import("./picker.js").Picker} Picker
 */

/**
 * @param {HTMLElement} root
 * @param {Move | null | undefined} move
 */
export function markTouched(root, move) {
  for (const spot of root.querySelectorAll(".spot")) {
    spot.classList.toggle("touched", move?.touches?.includes(spot.getAttribute("data-place") ?? "") ?? false);
  }
}

/**
 * The one move that pointing at something leads to: `moves` are those of a thing on the table, `key` a button's.
 * @param {Picker} picker
 * @param {Move[] | null | undefined} moves
 * @param {string | undefined} key
 * @returns {Move | undefined}
 */
export function pointedAt(picker, moves, key) {
  const led = moves ?? picker.targets.get(key) ?? picker.moves.filter((each) => each.move === key);
  return led.length === 1 ? led[0] : undefined;
}

/**
 * @param {Move} move
 * @param {{confirm: (message: object) => void, escape: () => void}} act
 */
export const aimedButtons = (move, act) => [
  button(move.label, () => act.confirm({ move: move.move }), { class: ["choice", "primary"], "data-key": move.move }),
  button(say("page-back"), act.escape, { class: "quiet", "data-key": "back" }),
];
