// The first page: the games on offer, and those that this browser has begun.

import { button, fill, html } from "../dom.js";
import { LOBBY } from "../host/addresses.js";
import { languageMenu } from "../languages.js";
import { picture, tint } from "../look.js";
import { say } from "../words.js";
import { call, complaint } from "./api.js";
import { setUpGame, setUpSave } from "./setup.js";
import { unfinishedGames } from "./unfinished.js";

export async function openLobby(root) {
  const page = html("div", html("p.loading", say("page-loading"))), extras = html("div.extras");
  const brand = html("a.brand", { href: LOBBY }, "bgk"), header = html("header", brand, languageMenu());
  fill(root, html("main.lobby", header, page, extras));
  const begun = new URLSearchParams(location.search).has("game") ? null : await unfinishedGames();
  try {
    const { games } = await call("games");
    const chosen = games.length === 1 ? games[0].name : new URLSearchParams(location.search).get("game");
    if (chosen) await setUpGame(page, chosen);
    else fill(page, html("h1", say("page-which-game")), html("div.shelf", wholeGames(games).map(box)));
  } catch (error) {
    fill(page, complaint(error));
  }
  // Last, since a game that lacks the browser's language is set up in its own.
  fill(header, brand, languageMenu());
  fill(extras, loadButton(page));
  if (begun) header.after(begun());
}

// A campaign's adventures lie in a folder of its name, and are chosen when it is set up.
const wholeGames = (games) => games.filter((game) => !games.some((other) => game.name.startsWith(`${other.name}/`)));

function box(game) {
  return html(
    "a.box.paper",
    { href: `${LOBBY}?game=${encodeURIComponent(game.name)}`, style: tint(game) },
    html("span.lid", picture(game.look, [...game.title][0])),
    html("h2", game.title),
    html("p", game.text),
  );
}

function loadButton(page) {
  const input = html("input", { type: "file", hidden: true, onchange: load }), problem = html("div");
  async function load() {
    fill(problem);
    try {
      if (input.files[0]) await setUpSave(page, await input.files[0].text());
    } catch (error) {
      fill(problem, complaint(error)).scrollIntoView();
    }
    input.value = "";
  }
  return [input, button(say("page-load"), () => input.click(), { class: "dark" }), problem];
}
