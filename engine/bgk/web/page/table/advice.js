// @ts-check
// A hint: the move in words, a button that plays it, and marks on what it takes.

import { button, html } from "../dom.js";
import { picture } from "../look.js";
import { say } from "../words.js";
import { handlesOf } from "./picker.js";

/**
 * @typedef {{move: string, label: string, args: any[]}} Move
 * @typedef {{ask: {moves: Move[]}, move?: string | null}} Advice Its `move` is undefined until the server answers.
 */

/** @param {Advice | null} advice */
const advised = (advice) => advice?.ask.moves.find((each) => each.move === advice.move);

/**
 * @param {Advice | null} advice
 * @param {{play(move: Move): void}} act
 */
export function adviceLine(advice, act) {
  if (!advice) return null;
  const move = advised(advice);
  const text = move ? say("page-hint-given", { move: move.label }) : say(advice.move === undefined ? "page-hint-coming" : "page-hint-none");
  const take = move && button(say("page-hint-take"), () => act.play(move), { "data-key": "take-hint" });
  return html("p.advice", picture(null, "💡"), html("span", { role: "status" }, text), take);
}

/**
 * @param {HTMLElement} root
 * @param {Advice | null} advice
 */
export function markAdvice(root, advice) {
  const handles = new Set(advised(advice)?.args.flatMap((each) => handlesOf(each).slice(0, each.category === "line" ? undefined : 1)));
  for (const element of root.querySelectorAll("[data-handles]")) {
    element.classList.toggle("advised", (element.getAttribute("data-handles") ?? "").split(" ").some((each) => handles.has(each)));
  }
}
