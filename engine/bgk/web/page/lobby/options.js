// Controls for a game's options. `chosen` holds only what the players have changed, so that the others go on
// following the ruleset when its author edits them.

import { html } from "../dom.js";
import { capital, say } from "../words.js";

export function optionChoices(setup, chosen) {
  return setup.options.map((option) => {
    const fits = (value) => option.choices.map(String).includes(String(value));
    if (option.choices.length && !Array.isArray(option.value) && !fits(chosen[option.name])) delete chosen[option.name];
    const value = Object.hasOwn(chosen, option.name) ? chosen[option.name] : option.value;
    const input = control(option, value, (changed) => (chosen[option.name] = changed));
    return html("label.option", html("b", capital(option.title)), input, html("small", option.text));
  });
}

function control(option, value, set) {
  if (typeof option.value === "boolean") {
    return html("input", { type: "checkbox", checked: String(value) === "true", onchange: ({ target }) => set(target.checked) });
  }
  if (option.choices.length) {
    const multiple = Array.isArray(option.value);
    const current = String(value).split(/[, ]+/);
    function onchange({ target }) {
      const picked = [...target.selectedOptions].map((each) => option.choices[each.index]);
      set(multiple ? picked : picked[0]);
    }
    const choices = option.choices.map((each, index) => html("option", { selected: current.includes(String(each)) }, capital(option.labels[index])));
    return html("select", { multiple, onchange }, choices);
  }
  const [min, max] = option.range ?? [];
  const type = typeof option.value === "number" ? "number" : "text";
  return html("input", { type, min, max, required: type === "number", "data-title": capital(option.title), value: String(value), onchange: ({ target }) => set(target.value) });
}

export function adventureChoices(setup, chosen) {
  if (!setup.adventures.length) return null;
  const boxes = setup.adventures.map((each) =>
    html("input", { type: "checkbox", value: each.number, checked: setup.chosen_adventures.includes(each.number), onchange }),
  );
  function onchange() {
    chosen.adventures = boxes.filter((box) => box.checked).map((box) => Number(box.value));
    boxes[0].setCustomValidity(chosen.adventures.length ? "" : say("page-one-adventure"));
  }
  const ticks = setup.adventures.map((each, index) => html("label.tick", boxes[index], html("b", `${each.number}. ${each.title}`)));
  return html("fieldset", html("legend", say("page-which-adventures")), html("div.ticks", ticks));
}
