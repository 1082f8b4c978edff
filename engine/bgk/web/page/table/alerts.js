// What stands above the table until it is dealt with: a lost server, a fault, moves set aside, or a request to agree.

import { button, html } from "../dom.js";
import { dialog } from "../popups.js";
import { say } from "../words.js";
import { request } from "./requests.js";

export function alerts({ scene, status }, { isLost, isHung, outcome }, act) {
  const { faults, warnings, held, set_aside: aside } = status;
  return [
    (isLost || isHung) && html("p.alert.pressing", { role: "alert" }, isLost ? say("page-server-lost") : say("page-server-hung")),
    request(scene, status, outcome, act),
    faults.map((fault) => html("pre.fault", { role: "alert" }, fault)),
    warnings.map((warning) => html("pre.fault.warning", { role: "alert" }, warning)),
    held && html("p.alert", { role: "alert" }, `${held.text} `, status.links ? [say("page-held-host"), button(say("page-keep-rules"), act.restore), button(say("page-play-on"), act.discard)] : say("page-held-guest")),
    aside && html("p.alert", say("page-set-aside"), button(say("page-set-aside-show"), () => showSetAside(aside))),
  ];
}

function showSetAside({ text, moves, after }) {
  const list = moves ? html("ol.set-aside", { start: after + 1 }, moves.map((move) => html("li", move))) : html("p", say("page-set-aside-secret"));
  dialog(say("page-set-aside-title"), html("p", text), list);
}
