// The variables of the game, a player or a place.

import { html } from "../dom.js";
import { picture, portrait } from "../look.js";
import { capital } from "../words.js";
import { smallDie } from "./dice.js";

export function counters(scene, of, values) {
  const shown = scene.shown(of, values).filter((each) => each.value !== false);
  return shown.map((each) =>
    html(
      "span.counter",
      { class: each.holds === "number" && !each.many && "tally", "data-variable": each.name, "data-about": each.text || null },
      html("span.label", picture(each.look), capital(each.title)),
      html("b", each.value === true ? "✔" : shownValue(scene, each, each.value)),
    ),
  );
}

function shownValue(scene, variable, value) {
  if (Array.isArray(value)) {
    const die = dieOf(scene, variable);
    return value.length ? value.map((each) => (die ? smallDie(scene, each, die) : shownValue(scene, variable, each))) : "–";
  }
  if (value?.constructor === Object && !value.type) {
    return Object.entries(value).map(([key, each]) => html("span.keyed", html("small", scene.keyTitle(key)), shownValue(scene, variable, each)));
  }
  const category = variable.holds, thing = scene.thing(category, value);
  const sign = category === "player" && thing.colour ? portrait(thing) : category !== "place" && picture(thing.look);
  return html("span.value", { title: thing.title }, sign ? [sign, html("span.unseen", thing.title)] : thing.title);
}

// A list of numbers with just the range of a die is taken to be a throw of it.
const dieOf = (scene, { bounds }) =>
  Object.values(scene.layout.dice).find(({ faces }) => Math.min(...faces) === bounds?.[0] && Math.max(...faces) === bounds[1]);
