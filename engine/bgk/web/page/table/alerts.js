// What stands above the table until it is dealt with: a lost server, a fault, moves set aside, or a request to agree.

import { button, html } from "../dom.js";
import { dialog } from "../popups.js";
import { inWords } from "../words.js";
import { nameOf } from "./players.js";

export function alerts({ scene, status }, isLost, act) {
  const { proposal, faults, warnings, held, set_aside: aside } = status, names = (seats) => inWords(seats.map((seat) => nameOf(scene, status, seat)));
  const wish = { undo: "take back a move", redo: "make a move again", save: "save the game, with everyone's secrets in it" }[proposal?.kind];
  const isAsked = proposal?.waiting.some((seat) => status.you.includes(seat));
  const answers = [button("Agree", () => act.answer(true), { class: "primary" }), button("Refuse", () => act.answer(false))];
  return [
    isLost && html("p.alert", { role: "alert" }, "The server is out of reach. Trying again; no move is lost."),
    faults.map((fault) => html("pre.fault", { role: "alert" }, fault)),
    warnings.map((warning) => html("pre.fault.warning", { role: "alert" }, warning)),
    held && html("p.alert", { role: "alert" }, `${held.text} `, status.links ? ["Take the edit back, and the rest return.", button("Keep the old rules", act.restore), button("Play on from here", act.discard)] : "The host can bring the rest back, or discard them."),
    aside && html("p.alert", "Some moves of this game, from an earlier bgk, are set aside.", button("Show them", () => showSetAside(aside))),
    proposal && html("p.alert", { role: "alert" }, `${names(proposal.by)} would like to ${wish}. `, isAsked ? answers : `Waiting for ${names(proposal.waiting)} to agree.`),
  ];
}

function showSetAside({ text, moves, after }) {
  const list = moves ? html("ol.set-aside", { start: after + 1 }, moves.map((move) => html("li", move))) : html("p", "The moves may tell secrets. Save the game, and `bgk replay --trace` lists them.");
  dialog("Moves set aside", html("p", text), list);
}
