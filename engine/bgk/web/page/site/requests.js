// @ts-check
// Asks the engine in the worker what a served page asks its server.

import { knownTables } from "../tables.js";
import { chosenLanguage } from "../words.js";
import { ask } from "./engine.js";
import { filesOf, take } from "./keeping.js";

const reader = () => ({ language: chosenLanguage(), accepted: navigator.languages.join() });

/** @param {string} key */
const idOf = (key) => key.slice(0, 12);

/**
 * A page asks this first, so the engine is made ready here, while progress still shows.
 * @param {string} key
 * @returns {Promise<import("../words.js").Words>}
 */
export async function askForWords(key) {
  const others = await filesOf(knownTables().map((each) => idOf(each.key)));
  await ask({ type: "lend", files: { ...others, ...(key && (await take(idOf(key)))) } });
  if (!key) await ask({ type: "prepare" });
  return ask({ type: "words", key, ...reader() });
}

/**
 * @param {string} question
 * @param {object} request
 * @returns {Promise<[any, boolean]>}
 */
export const askLobby = (question, request) => ask({ type: "lobby", question, request: JSON.stringify(request), ...reader() });
