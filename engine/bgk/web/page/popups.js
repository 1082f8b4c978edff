// What appears over the page: a passing remark, or a box that waits to be closed.

import { button, fill, html } from "./dom.js";
import { say } from "./words.js";

let toastTimer;

export function toast(text, kind = "note") {
  const holder = fill(document.getElementById("toast"), html("p", { class: kind }, text));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(holder), 2500 + 45 * text.length);
}

export function clearPopups() {
  fill(document.getElementById("toast"));
  for (const box of document.querySelectorAll("dialog")) {
    box.close();
    box.remove();
  }
}

export function dialog(title, ...content) {
  const close = button("✕", () => box.close(), { class: ["quiet", "close"], "aria-label": say("page-close") });
  const box = html("dialog.paper", { "aria-label": title, onclose: () => box.remove() }, html("h2", title), content, close);
  document.body.append(box);
  box.showModal();
  return box;
}
