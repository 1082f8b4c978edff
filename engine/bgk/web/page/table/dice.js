// Dice: the tray of those last thrown, and small ones for a throw that the rules keep.

import { button, html, svg } from "../dom.js";
import { hasPicture, picture } from "../look.js";
import { capital, say } from "../words.js";

// Which of the nine spots carry a pip, for each number from 0.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

function face(scene, value, die) {
  if (typeof value !== "number") {
    const { look, title } = scene.thing("symbol", value);
    return hasPicture(look) ? [picture(look), html("small", title)] : html("b.word", title);
  }
  if (!die.faces.every((each) => each >= 0 && each < PIPS.length)) return html("b", value);
  const pips = [...PIPS[value]].map((spot) => svg("circle", { cx: 26 + 24 * (spot % 3), cy: 26 + 24 * Math.floor(spot / 3), r: 9.5 }));
  return svg("svg", { viewBox: "0 0 100 100" }, pips);
}

const painted = (die) => ({ "--die": die.colour, "--on-die": die.tint.ink });

export const smallDie = (scene, value, die) =>
  html("span.die.small", { role: "img", "aria-label": String(value), style: painted(die) }, value === "?" ? html("b", "?") : face(scene, value, die));

// With a picker and dice on the table, each die is a button that keeps it.
export function tray(scene, picker, redraw) {
  const { die: name, faces, rolling = 0, held = 0, isOld } = (picker && scene.view.dice) || scene.dice || {};
  const die = scene.layout.dice[name];
  if (!die) return [];
  return faces.map((value, index) => {
    const title = capital(scene.thing("symbol", value).title), style = painted(die);
    if (!picker || !scene.view.dice) {
      const isRolling = index >= faces.length - rolling;
      return html("span.die", { class: [isRolling && "rolling", isOld && "old", index < held && !isOld && "kept"], role: "img", "aria-label": title, style }, face(scene, value, die));
    }
    function toggle() {
      picker.kept.delete(index) || picker.kept.add(index);
      redraw();
    }
    const attributes = { class: "die", style, "aria-label": say("page-keep-die", { face: title }), "aria-pressed": String(picker.kept.has(index)), "data-key": `die ${index}` };
    return button(face(scene, value, die), toggle, attributes);
  });
}
