// Clicks and keys on the table.

import { toast } from "../popups.js";
import { capital } from "../words.js";
import { Laying } from "./laying.js";
import { focusByArrow, handlesAt } from "./targets.js";
import { markTouched, pointedAt } from "./touches.js";
import { drawWays } from "./ways.js";

const DOUBLE_CLICK = 500;

export function listen(screen, act) {
  const { root } = screen;
  const input = { isByKeyboard: false, isByTouch: false, sentAt: -Infinity };

  function choose(element) {
    const { picker, scene } = screen, handles = element.dataset.handles ? handlesAt(element, scene) : [];
    if (act.isEarly(handles)) return;
    if (Laying.for(picker)?.click(handles)) return act.redraw();
    if (picker && handles.some((handle) => picker.targets.has(handle))) return act.pick(handles);
    const reason = picker?.reasonAgainst(handles);
    if (picker?.picks.length && picker.pickInstead(handles)) return act.pick([]);
    if (reason) return toast(reason, "refusal");
    const outer = element.parentElement.closest(".target");
    if (outer) return choose(outer);
    const about = element.dataset.about;
    if (about) toast(/^\w+\d/.test(about) ? about : capital(about));
  }

  function showWay({ target }) {
    const { picker, scene } = screen, element = target.closest("[data-handles]");
    if (!picker || picker.weighed) return;
    const targets = element && picker.targets, moves = element && handlesAt(element, scene).map((handle) => targets.get(handle)).find(Boolean);
    if (!picker.aimed) markTouched(root, pointedAt(picker, moves, target.closest("[data-key]")?.dataset.key));
    drawWays(root, picker.ask.walks.find((walk) => moves?.some((move) => move.action === walk.action && move.args[0].value === walk.place)));
  }

  // The second half of a double click must not land on whatever the first half brought up.
  function dropEcho(event) {
    if (event.detail > 1 && event.timeStamp - input.sentAt < DOUBLE_CLICK) event.stopPropagation();
  }

  root.addEventListener("click", dropEcho, { capture: true });
  root.addEventListener("click", ({ target }) => {
    const element = target.isConnected && target.closest("[data-handles], [data-about]");
    if (element) choose(element);
    else if (target.isConnected && target.closest(".dock")) act.isEarly([]);
  });
  for (const kind of ["pointerover", "focusin"]) root.addEventListener(kind, showWay);
  addEventListener("pointerdown", (event) => Object.assign(input, { isByKeyboard: false, isByTouch: event.pointerType === "touch" }));
  addEventListener("keydown", (event) => {
    Object.assign(input, { isByKeyboard: true, isByTouch: false });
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
