// Asking the server, before there is a table.

import { html } from "../dom.js";
import { recall, remember } from "../memory.js";
import { chosenLanguage, say } from "../words.js";

// A server that other computers can reach prints a link with a key, which this browser then keeps.
const given = new URLSearchParams(location.hash.slice(1)).get("key");
if (given) {
  remember("key", given);
  history.replaceState(null, "", location.pathname + location.search);
}

export async function call(name, request = {}) {
  const headers = { "Content-Type": "application/json", "X-Bgk-Key": given ?? recall("key", "") };
  let response, answer;
  try {
    response = await fetch(`/api/${name}?lang=${encodeURIComponent(chosenLanguage())}`, { method: "POST", headers, body: JSON.stringify(request) });
    answer = await response.json();
  } catch {
    throw new Error(response ? say("page-server-failed") : say("page-server-silent"));
  }
  if (!response.ok) throw new Error(answer.fault ? `${say("page-fault")}\n${answer.reason}` : answer.reason);
  return answer;
}

export const complaint = (error) => html("pre.fault", { role: "alert" }, error.message);
