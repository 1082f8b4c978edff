// Asking the server, before there is a table.

import { html } from "../dom.js";
import { askLobby } from "../host/requests.js";
import { say } from "../words.js";

export async function call(name, request = {}) {
  const [answer, isGranted] = await askLobby(name, request);
  if (answer.fault) throw Object.assign(new Error(`${say("page-fault")}\n${answer.reason}`), { isFault: true });
  if (!isGranted) throw Object.assign(new Error(answer.reason), { detail: answer.detail });
  return answer;
}

export function complaint({ message, isFault, detail }) {
  if (isFault) return html("pre.fault", { role: "alert" }, message);
  return html("div.problem", html("p", { role: "alert" }, message), detail && html("details", html("summary", say("page-detail")), html("pre.fault", detail)));
}
