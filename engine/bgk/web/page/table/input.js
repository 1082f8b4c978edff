// Clicks and keys on the table.

import { toast } from "../popups.js";
import { capital } from "../words.js";
import { focusByArrow, handlesAt } from "./targets.js";

const DOUBLE_CLICK = 500;

export function listen(screen, act) {
  const { root } = screen;
  const input = { isByKeyboard: false, sentAt: -Infinity };

  function choose(element) {
    const { picker, scene } = screen, handles = element.dataset.handles ? handlesAt(element, scene) : [];
    if (picker && handles.some((handle) => picker.targets.has(handle))) return act.pick(handles);
    const reason = picker?.reasonAgainst(handles);
    if (picker?.picks.length && picker.pickInstead(handles)) return act.pick([]);
    if (reason) return toast(reason, "refusal");
    const outer = element.parentElement.closest(".target");
    if (outer) return choose(outer);
    const about = element.dataset.about;
    if (about) toast(/^\w+\d/.test(about) ? about : capital(about));
  }

  // The second half of a double click must not land on whatever the first half brought up.
  function dropEcho(event) {
    if (event.detail > 1 && event.timeStamp - input.sentAt < DOUBLE_CLICK) event.stopPropagation();
  }

  root.addEventListener("click", dropEcho, { capture: true });
  root.addEventListener("click", ({ target }) => {
    const element = target.isConnected && target.closest("[data-handles], [data-about]");
    if (element) choose(element);
  });
  addEventListener("pointerdown", () => (input.isByKeyboard = false));
  addEventListener("keydown", (event) => {
    input.isByKeyboard = true;
    if (event.repeat && event.key === "Enter") return event.preventDefault();
    if (!screen.scene || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.target.closest("dialog, input, select, .story")) return;
    if (event.key === "Escape") act.escape();
    else if (["Enter", " "].includes(event.key) && event.target.matches(".target")) event.repeat || choose(event.target);
    else if (!focusByArrow(root, event.key)) return;
    event.preventDefault();
  });
  return input;
}
