// What the dock says once the table is still: the question, whom it waits for, or how the game came out.

import { button, html } from "../dom.js";
import { picture, portrait } from "../look.js";
import { capital, inWords, unitFor } from "../words.js";
import { nameOf } from "./players.js";
import { choiceButtons, hint } from "./prompt.js";
import { handlesOnShow } from "./targets.js";

const saying = (sign, headline, more) => html("div.asking", sign, html("div", html("h2", headline), more && html("p", more)));
const main = (label, onclick) => html("div.buttons", button(label, onclick, { class: ["choice", "primary"], "data-key": "main" }));

export function question(screen, ask, act) {
  const { scene, status, picker } = screen;
  if (scene.view.result) return outcome(screen, act);
  if (!ask) return waiting(screen);
  const seat = scene.seats.get(ask.seat), name = nameOf(scene, status, ask.seat);
  const turn = status.you.length > 1 ? `${name} to play` : "Your turn";
  switch (ask.kind) {
    case "fault":
      return html("pre.fault", ask.text);
    case "pass":
      return [saying(portrait(seat), `${name} is next`, "Hide your secrets before you pass the screen."), main("Hide and pass", act.hide)];
    case "look":
      return saying(portrait(seat), `Pass the screen to ${name}`, "Everyone else: look away.");
    case "throw":
      return [saying(portrait(seat), turn), main([picture(null, "🎲"), "Roll"], act.throw)];
  }
  const shown = handlesOnShow(screen.root), isShared = status.you.length > 1;
  const headline = ask.prompt ? (isShared && !ask.prompt.includes(seat.title) ? `${name}: ${ask.prompt}` : ask.prompt) : turn;
  const secrecy = ask.sealed && (isShared ? "Everyone else: look away." : "Nobody sees your choice until all have chosen.");
  return [
    saying(portrait(seat), [headline, points(scene)], secrecy || hint(scene, picker, shown)),
    html("div.buttons", choiceButtons(scene, picker, shown, act)),
  ];
}

// What the acting piece has left to spend.
function points(scene) {
  const { acting } = scene.view;
  const piece = acting && scene.at(acting.at).pieces.find((each) => each.id === acting.id && each.face === acting.face);
  const left = scene.shown("piece", piece?.variables).filter((each) => each.points);
  const shown = (each) => html("span.points", { title: each.text || null }, picture(each.look), html("b", each.value), unitFor(each.value, each.title));
  return left.length > 0 && html("span.purse", left.map(shown));
}

function waiting({ scene, status, awaited }) {
  const names = awaited.map((seat) => nameOf(scene, status, seat));
  const sealed = scene.view.sealed && `You chose “${scene.view.sealed}”.`;
  return saying(html("span.thinking", { "aria-hidden": "true" }, "•••"), names.length ? `Waiting for ${inWords(names)}` : "The game goes on", sealed);
}

export function verdict(scene, status, result) {
  const names = result.winners.map((seat) => nameOf(scene, status, seat));
  if (names.length) return `${inWords(names)} ${names.length === 1 ? "wins" : "win"}!`;
  const isOneTeam = Object.values(scene.layout.teams).some((team) => team.length === scene.seats.size);
  return isOneTeam || scene.seats.size === 1 ? "The game is lost" : "Nobody wins";
}

function outcome({ scene, status }, act) {
  const { result } = scene.view;
  const scores = Object.entries(result.scores), isScored = scores.some(([, score]) => score < 0 || score > 1);
  const tally = scores.map(([seat, score]) => `${nameOf(scene, status, seat)} ${score}`).join(", ");
  const ending = result.ending && capital(result.ending).replace(/[^.!?]$/, "$&.");
  const buttons = [
    html("a.button.primary", { href: `/?game=${encodeURIComponent(status.ruleset)}` }, "Play again"),
    button("Watch the replay", () => act.review(0)),
  ];
  return [html("div.result", saying(picture(null, result.winners.length ? "🏆" : "🏁"), verdict(scene, status, result), [ending, isScored && ` ${tally}.`])), html("div.buttons", buttons)];
}

export function reviewControls(at, total, isRunning, act) {
  const step = (label, name, onclick) => button(label, onclick, { "aria-label": name, "data-key": name });
  const slider = html("input", { type: "range", max: total, value: at, "aria-label": "Move", "data-key": "slider", onchange: () => act.review(Number(slider.value)) });
  return [
    saying(picture(null, "🎞️"), "Replay", `Move ${at} of ${total}`),
    html(
      "div.buttons",
      slider,
      step("◀", "Step back", () => act.review(at, -1)),
      step("▶", "Step forward", () => act.review(at, 1)),
      button(isRunning ? "Pause" : "Run", act.run, { "data-key": "run" }),
      button("Back to the game", act.resume, { class: "primary", "data-key": "resume" }),
    ),
  ];
}
