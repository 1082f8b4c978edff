// What stands above the table until it is dealt with: a lost server, a fault, moves set aside, or a request to agree.

import { button, html } from "../dom.js";
import { dialog } from "../popups.js";
import { inWords, say } from "../words.js";
import { nameOf } from "./players.js";

export function alerts({ scene, status }, isLost, act) {
  const { proposal, faults, warnings, held, set_aside: aside } = status, names = (seats) => inWords(seats.map((seat) => nameOf(scene, seat)));
  const isAsked = proposal?.waiting.some((seat) => status.you.includes(seat));
  const answers = [button(say("page-agree"), () => act.answer(true), { class: "primary" }), button(say("page-refuse"), () => act.answer(false))];
  return [
    isLost && html("p.alert", { role: "alert" }, say("page-server-lost")),
    faults.map((fault) => html("pre.fault", { role: "alert" }, fault)),
    warnings.map((warning) => html("pre.fault.warning", { role: "alert" }, warning)),
    held && html("p.alert", { role: "alert" }, `${held.text} `, status.links ? [say("page-held-host"), button(say("page-keep-rules"), act.restore), button(say("page-play-on"), act.discard)] : say("page-held-guest")),
    aside && html("p.alert", say("page-set-aside"), button(say("page-set-aside-show"), () => showSetAside(aside))),
    proposal && html("p.alert", { role: "alert" }, say("page-proposal", { players: names(proposal.by), count: proposal.by.length, kind: proposal.kind }), " ", isAsked ? answers : say("page-awaiting", { players: names(proposal.waiting) })),
  ];
}

function showSetAside({ text, moves, after }) {
  const list = moves ? html("ol.set-aside", { start: after + 1 }, moves.map((move) => html("li", move))) : html("p", say("page-set-aside-secret"));
  dialog(say("page-set-aside-title"), html("p", text), list);
}
