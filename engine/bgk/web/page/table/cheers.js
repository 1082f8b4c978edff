// The end of the game.

import { html } from "../dom.js";

export function confetti(colours) {
  const scraps = Array.from({ length: 70 }, (_, index) => {
    const style = { left: `${Math.random() * 100}%`, background: colours[index % colours.length], "animation-delay": `${Math.random() * 1.2}s` };
    return html("i", { style });
  });
  const shower = html("div.confetti", { "aria-hidden": "true" }, scraps);
  document.body.append(shower);
  setTimeout(() => shower.remove(), 4500);
}
