// What the ruleset says about its game, gathered in one box.

import { html } from "../dom.js";
import { picture } from "../look.js";
import { dialog } from "../popups.js";
import { capital, say } from "../words.js";
import { scoreSheet } from "./players.js";

export function help(scene) {
  const { layout } = scene;
  function list(title, things) {
    const told = new Map(things.filter((each) => each.text).map((each) => [each.title + each.text, each]));
    const items = [...told.values()].map((each) => html("li", picture(each.look), html("span", html("b", `${capital(each.title)}. `), each.text)));
    return items.length > 0 && [html("h3", title), html("ul.glossary", items)];
  }
  const places = [...scene.places.values()].map((each) => ({ ...each, title: each.terrain || (each.holder ? each.board.title : each.title) }));
  const faces = [...scene.faces.values()].map((each) => (each.owner ? { ...each, title: each.short } : each));
  dialog(
    layout.title,
    html("p", layout.text),
    layout.objective && html("p", html("b", layout.objective)),
    list(say("page-help-actions"), [...scene.actions.values()]),
    list(say("page-help-players"), layout.seats),
    list(say("page-help-pieces"), faces),
    list(say("page-help-places"), places),
    list(say("page-help-also"), [...[...scene.symbols.values()].filter((each) => !faces.some((face) => face.kind === each.name)), ...layout.variables.filter((each) => each.shown)]),
    scoreSheet(scene, scene.view.campaign, true),
    html("small", say("page-help-keys")),
  );
}
