// A mat for each player, and the score sheet of a campaign.

import { html } from "../dom.js";
import { picture, portrait, tint } from "../look.js";
import { capital, say } from "../words.js";
import { isCard } from "./cards.js";
import { counters } from "./counters.js";
import { isInPlay, zone } from "./zones.js";

export const nameOf = (scene, seat) => scene.seats.get(seat)?.title ?? seat;

const isHeldBy = ({ holder }, seat) => holder?.category === "player" && holder.name === seat;

// The zones whose cards a player holds, and plays from.
export const handsOf = (scene, seat) =>
  scene.zones.filter((place) => isHeldBy(place, seat) && ["owner", "team", "others"].includes(place.board.seen_by));

// Where four mats share the middle, plain open cards are piled up sooner.
function roomFor(scene, place) {
  const isPlain = scene.at(place.name).pieces.every((each) => each.face && !each.somewhere && !scene.faceOf(each).text);
  return !scene.boards.length && scene.seats.size > 3 && isPlain ? 3 : 7;
}

export function mats(scene, status, awaited, targets) {
  const { view } = scene, inHand = handsOf(scene, view.seat);
  return [...scene.seats.values()].map((seat) => {
    const player = view.players[seat.name], sitter = status.seats[seat.name] ?? {};
    const isUp = !view.result && (awaited.length ? awaited.includes(seat.name) : view.turn === seat.name);
    const team = Object.entries(scene.layout.teams).find(([, members]) => members.includes(seat.name) && members.length < scene.seats.size);
    const who = sitter.player !== "human" ? say("page-bot", { bot: sitter.bot }) : status.you.includes(seat.name) ? status.you.length === 1 && say("page-you") : !sitter.present && say("page-away");
    const state = view.result?.winners.includes(seat.name) ? say("page-won") : player.finished ? say("page-finished") : player.out ? say("page-out") : isUp && say("page-to-play");
    const zones = scene.zones.filter((place) => isHeldBy(place, seat.name) && !inHand.includes(place) && isInPlay(scene, place, targets));
    return html(
      "section.mat.paper",
      { class: [isUp && "up", player.out && "out"], style: tint(seat), "data-handles": `player:${seat.name}`, "data-seat": seat.name, "data-about": seat.text || null },
      html(
        "header",
        portrait(seat),
        html("div", html("h2", seat.title), html("small", [seat.role !== seat.title && seat.role, who, team && scene.word(team[0])].filter(Boolean).join(" · "))),
        state && html("span.state", state),
      ),
      html("div.belongings", counters(scene, "player", player.variables)),
      html("div.belongings", zones.map((place) => zone(scene, place, { targets, room: roomFor(scene, place), isSpread: place.board.seen_by === "others" }))),
    );
  });
}

function outcomeOf(scene, { winners }) {
  if (winners.length === scene.seats.size) return say("page-won");
  return winners.length ? winners.map((seat) => portrait(scene.seats.get(seat))) : say("page-not-won");
}

// A seat's numbers in one line, for the dock of a phone that has no room to show its mat.
export function wallet(scene, seat) {
  const numbers = scene.shown("player", scene.view.players[seat]?.variables).filter((each) => each.holds === "number" && typeof each.value === "number");
  const own = scene.zones.filter((place) => isHeldBy(place, seat) && scene.at(place.name).pieces.some((piece) => !isCard(scene, piece)));
  const heaps = own.map((place) => ({ look: place.look, title: place.board.short, value: scene.at(place.name).pieces.length }));
  return [...numbers, ...heaps].map((each) => html("span", picture(each.look), ` ${capital(each.title)} `, html("b", each.value)));
}

export function scoreSheet(scene, campaign, isWhole = false) {
  if (!campaign) return null;
  const seats = [...scene.seats.values()];
  const rows = campaign.adventures.map(({ title, result, interlude, retried }, index) => {
    const isCurrent = index === campaign.current && !result;
    const cells = campaign.scored ? seats.map((seat) => html("td", result ? result.scores[seat.name] : "·")) : html("td", result ? outcomeOf(scene, result) : "·");
    const isShown = (isWhole && !interlude) || result || isCurrent;
    return isShown && html("tr", { class: [isCurrent && "current", retried && campaign.scored && "retried"] }, html("th", { scope: "row" }, title), cells);
  });
  if (!campaign.scored) return html("table.sheet", html("tbody", rows));
  return html(
    "table.sheet",
    html("caption", scene.layout.guide.ties),
    html("thead", html("tr", html("th", capital(campaign.score)), seats.map((seat) => html("th", { scope: "col" }, portrait(seat), html("span.unseen", seat.title))))),
    html("tbody", rows),
    html("tfoot", html("tr", html("th", { scope: "row" }, say("page-total")), seats.map((seat) => html("td", campaign.totals[seat.name])))),
  );
}
