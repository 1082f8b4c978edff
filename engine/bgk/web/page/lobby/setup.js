// Choosing seats, adventures and options, and opening the table.

import { button, fill, html } from "../dom.js";
import { HAS_SERVER, goToTable } from "../host/addresses.js";
import { picture, portrait, takePicturesFrom, tint } from "../look.js";
import { toast } from "../popups.js";
import { capital, inWords, say, speak } from "../words.js";
import { call, complaint } from "./api.js";
import { checkChoices } from "./checks.js";
import { adventureChoices, optionChoices } from "./options.js";

const HUMAN = "human";
const EMPTY = "";

export async function setUpGame(page, ruleset) {
  takePicturesFrom(ruleset);
  let setup = await call("setup", { ruleset });
  speak(setup.words);
  document.title = setup.title;
  const { bots, players, given: options } = setup;
  const seats = setup.seats;
  const order = (seat) => (players.includes(seat.name) ? players.indexOf(seat.name) : players.length);
  const playerAt = (seat) => (order(seat) === 0 ? HUMAN : players.includes(seat.name) ? setup.default_bot : EMPTY);
  const canBeEmpty = seats.length > Math.min(...setup.player_counts);
  const sitting = seats.toSorted((one, other) => order(one) - order(other));
  const chairs = sitting.map((seat) => chair(seat, playerAt(seat), bots, canBeEmpty, seatsChanged));
  const taken = () => chairs.filter((each) => each.player.value !== EMPTY).map((each) => each.seat.name);
  const optionBox = html("div.options", optionChoices(setup, options));

  function request() {
    if (!setup.player_counts.includes(taken().length)) {
      throw new Error(say("page-player-counts", { counts: inWords(setup.player_counts.map(String), "name-or") }));
    }
    return { ruleset, players: taken(), options };
  }

  // An option's choices and default may depend on who plays.
  async function seatsChanged() {
    const asked = taken();
    if (!setup.player_counts.includes(asked.length) || String(asked) === String(setup.players)) return;
    try {
      const answer = await call("setup", { ruleset, players: asked, options: {} });
      if (String(asked) !== String(taken())) return;
      setup = answer;
      fill(optionBox, optionChoices(setup, options));
    } catch (error) {
      toast(error.message, "refusal");
    }
  }

  const more = setup.options.length > 0 && html("details", html("summary", say("page-options")), optionBox);
  showForm(page, setup, chairs, [adventureChoices(setup, options), more], request);
}

export async function setUpSave(page, save) {
  const { table, bots, ...saved } = await call("save", { save }), seats = new Map(saved.seats.map((seat) => [seat.name, seat]));
  speak(saved.words);
  takePicturesFrom(saved.ruleset);
  const playerAt = (name) => (Object.hasOwn(bots, table.seats?.[name]) ? table.seats[name] : HUMAN);
  const chairs = saved.players.map((name) => chair(seats.get(name), playerAt(name), bots, false));
  for (const each of chairs) each.name.value = table.names?.[each.seat.name] ?? "";
  const text = say("page-saved-after", { moves: saved.moves });
  showForm(page, { ...saved, text }, chairs, [], () => ({ save }));
}

function chair(seat, chosen, bots, canBeEmpty, onchange) {
  const choices = [[HUMAN, say("page-person")], ...Object.keys(bots).filter((bot) => bots[bot].is_offered || bot === chosen).map((bot) => [bot, capital(say("page-bot-choice", { bot: bots[bot].title }))])];
  if (canBeEmpty) choices.push([EMPTY, say("page-nobody")]);
  const player = html(
    "select",
    { "aria-label": say("page-who-plays-seat", { seat: seat.title }), onchange },
    choices.map(([value, label]) => html("option", { value, selected: value === chosen }, label)),
  );
  const name = html("input", { placeholder: say("page-name"), maxlength: 24, "aria-label": say("page-name-for", { seat: seat.title }) });
  const about = html("small");
  const element = html("div.chair", { style: tint(seat) }, portrait(seat), html("h2", seat.title), seat.text && html("small", seat.text), player, name, about);
  function refresh() {
    element.classList.toggle("empty", player.value === EMPTY);
    name.hidden = player.value !== HUMAN;
    fill(about, Object.hasOwn(bots, player.value) && bots[player.value].text);
  }
  player.addEventListener("change", refresh);
  refresh();
  return { seat, player, name, element };
}

function showForm(page, about, chairs, choices, request) {
  const way = (value, title, text) =>
    html("label.tick", html("input", { type: "radio", name: "screens", value, checked: value === "shared" }), html("b", title), html("small", text));
  const screens = html(
    "fieldset",
    html("legend", say("page-where")),
    html("div.ticks", way("shared", say("page-shared"), say("page-shared-about")), way("apart", say("page-apart"), say("page-apart-about"))),
  );
  const problem = html("div"), start = button(say("page-play"), null, { type: "submit", class: ["primary", "start"] });
  const refresh = () => (screens.hidden = !HAS_SERVER || chairs.filter((each) => each.player.value === HUMAN).length < 2);
  const bySeat = (read) => Object.fromEntries(chairs.map((each) => [each.seat.name, read(each)]));

  async function onsubmit(event) {
    event.preventDefault();
    start.disabled = true;
    try {
      checkChoices(form);
      const seats = bySeat((each) => each.player.value), names = bySeat((each) => (each.name.hidden ? "" : each.name.value));
      const { key } = await call("open", { ...request(), seats, names, apart: form.elements.screens.value === "apart" });
      goToTable(key);
    } catch (error) {
      fill(problem, complaint(error)).scrollIntoView({ block: "nearest" });
      start.disabled = false;
    }
  }

  const form = html(
    "form.setup.paper",
    { onsubmit, onchange: refresh, novalidate: true },
    html("header", picture(about.look, "🎲"), html("div", html("h1", about.title), html("p", about.text))),
    html("fieldset", html("legend", say("page-who-plays")), html("div.chairs", chairs.map((each) => each.element))),
    screens,
    choices,
    problem,
    start,
  );
  addEventListener("pageshow", () => (start.disabled = false));
  refresh();
  fill(page, form);
}
