// @ts-check
// The games that wait to be carried on, at the top of the first page.

import { html } from "../dom.js";
import { tableAddress } from "../host/addresses.js";
import { knownTables } from "../tables.js";
import { inWords, say } from "../words.js";
import { call } from "./api.js";

/** @typedef {import("../tables.js").KnownTable} KnownTable */

/** @param {KnownTable} table */
const idOf = (table) => table.key.slice(0, 12);

/** @returns {Promise<(() => HTMLElement) | null>} Draws them, once the page has settled on its language. */
export async function unfinishedGames() {
  const tables = await stillInPlay(knownTables());
  if (!tables.length) return null;
  return () => html("section.unfinished", html("h2", say("page-carry-on")), html("div", tables.map(card)));
}

/**
 * A game may have ended while this browser was away.
 * @param {KnownTable[]} tables
 */
async function stillInPlay(tables) {
  if (!tables.length) return tables;
  try {
    const { ids } = await call("unfinished", { ids: tables.map(idOf) });
    return tables.filter((table) => ids.includes(idOf(table)));
  } catch {
    return tables; // a guest may not ask, but their links still work
  }
}

/** @param {KnownTable} table */
function card({ key, title, time, players = [] }) {
  const when = new Intl.DateTimeFormat(navigator.languages, { dateStyle: "short", timeStyle: "short" });
  const names = players.map(({ name, bot }) => (bot ? say("page-sitter-bot", { player: name, bot }) : name));
  return html("a.paper", { href: tableAddress(key) }, html("b", title), html("span", inWords(names)), html("small", when.format(time)));
}
