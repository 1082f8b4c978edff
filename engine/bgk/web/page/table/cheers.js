// The end of an adventure, and of the game.

import { button, html } from "../dom.js";
import { picture } from "../look.js";
import { dialog } from "../popups.js";
import { say } from "../words.js";
import { verdict } from "./dock.js";
import { scoreSheet } from "./players.js";

export function betweenAdventures({ scene }, campaign, next) {
  const { result } = campaign.adventures.findLast((each) => each.result);
  const box = dialog(
    verdict(scene, result),
    scoreSheet(scene, campaign, true),
    html("h3", picture(next.look), " ", say("page-next", { adventure: next.title })),
    html("p", next.text),
    html("p", html("b", next.objective)),
    button(say("page-onward"), () => box.close(), { class: ["primary", "start"], autofocus: true }),
  );
  return new Promise((resolve) => box.addEventListener("close", resolve));
}

export function confetti(colours) {
  const scraps = Array.from({ length: 70 }, (_, index) => {
    const style = { left: `${Math.random() * 100}%`, background: colours[index % colours.length], "animation-delay": `${Math.random() * 1.2}s` };
    return html("i", { style });
  });
  const shower = html("div.confetti", { "aria-hidden": "true" }, scraps);
  document.body.append(shower);
  setTimeout(() => shower.remove(), 4500);
}
