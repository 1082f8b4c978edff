// The story so far, a line for each event that has words.

import { fill, html } from "../dom.js";
import { hasPicture, picture, portrait, tint } from "../look.js";
import { say } from "../words.js";

const KEPT_LINES = 400;

export function tell(list, scene, events, { afresh = false } = {}) {
  if (afresh) fill(list);
  for (const event of events.filter((each) => each.text).slice(-KEPT_LINES)) {
    const last = list.lastElementChild;
    if (event.kind !== "turn" && last?.dataset.text === event.text) last.textContent = say("page-repeated", { sentence: event.text, times: ++last.dataset.times });
    else list.append(line(scene, event));
  }
  while (list.childElementCount > KEPT_LINES) list.firstChild.remove();
}

function line(scene, { kind, text, data }) {
  const seat = kind === "turn" && scene.seats.get(data.player);
  return html("li", { class: `told-${kind}`, style: seat ? tint(seat) : null, "data-text": text, "data-times": 1 }, text);
}

// The event as it happens, with the pictures of whoever and whatever it names.
export function caption(scene, { kind, subject, text, data }) {
  const seat = scene.seats.get(data.player ?? data.by ?? data.me);
  const named = kind === "roll" ? [] : Object.values(data).flat().map((value) => (value?.type ? scene.faceOf(value) : scene.symbols.has(value) && scene.thing("symbol", value)));
  const looks = [kind === "action" && scene.actions.get(subject), ...named].map((each) => each?.look).filter(hasPicture);
  return html("p.caption", seat && portrait(seat), html("span", text), looks.slice(0, 4).map((look) => picture(look)));
}
