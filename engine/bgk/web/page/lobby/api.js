// Asking the server, before there is a table.

import { html } from "../dom.js";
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

export async function call(name, request = {}) {
  const headers = { "Content-Type": "application/json", "X-Bgk-Key": given ?? recall("key", "") };
  let response, answer;
  const warning = setTimeout(() => toast(say("page-server-slow")), SLOW);
  try {
    response = await fetch(`/api/${name}?lang=${encodeURIComponent(chosenLanguage())}`, { method: "POST", headers, body: JSON.stringify(request) });
    answer = await response.json();
  } catch {
    throw new Error(response ? say("page-server-failed") : say("page-server-silent"));
  } finally {
    clearTimeout(warning);
  }
  if (answer.fault) throw Object.assign(new Error(`${say("page-fault")}\n${answer.reason}`), { isFault: true });
  if (!response.ok) throw Object.assign(new Error(answer.reason), { detail: answer.detail });
  return answer;
}

export function complaint({ message, isFault, detail }) {
  if (isFault) return html("pre.fault", { role: "alert" }, message);
  return html("div.problem", html("p", { role: "alert" }, message), detail && html("details", html("summary", say("page-detail")), html("pre.fault", detail)));
}
