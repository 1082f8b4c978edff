// @ts-check
// Asking a server. An exported site has `site/requests.js` in this file's place.

import { recall, remember } from "../memory.js";
import { toast } from "../popups.js";
import { chosenLanguage, say } from "../words.js";

const SLOW = 5000;

// A server that other computers can reach prints a link with a key, which this browser then keeps.
const given = new URLSearchParams(location.hash.slice(1)).get("key");
if (given) {
  remember("key", given);
  history.replaceState(null, "", location.pathname + location.search);
}

/**
 * @param {string} table The key of a table, whose game may lack the browser's language.
 * @returns {Promise<import("../words.js").Words>}
 */
export async function askForWords(table) {
  const response = await fetch(`/words?${new URLSearchParams({ lang: chosenLanguage(), table })}`);
  return response.json();
}

/**
 * @param {string} question
 * @param {object} request
 * @returns {Promise<[any, boolean]>} The answer, and whether the request was granted.
 */
export async function askLobby(question, request) {
  const headers = { "Content-Type": "application/json", "X-Bgk-Key": given ?? recall("key", "") };
  const warning = setTimeout(() => toast(say("page-server-slow")), SLOW);
  let response;
  try {
    response = await fetch(`/api/${question}?lang=${encodeURIComponent(chosenLanguage())}`, { method: "POST", headers, body: JSON.stringify(request) });
    return [await response.json(), response.ok];
  } catch {
    throw new Error(response ? say("page-server-failed") : say("page-server-silent"));
  } finally {
    clearTimeout(warning);
  }
}
