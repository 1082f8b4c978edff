// The bar's buttons, and the boxes that they open.

import { button, html } from "../dom.js";
import { picture, portrait } from "../look.js";
import { remember } from "../memory.js";
import { dialog, toast } from "../popups.js";
import { capital } from "../words.js";
import { PACES } from "./animation.js";
import { help } from "./help.js";
import { nameOf } from "./players.js";

export function menu(screen, frame, animator, act) {
  const item = (label, onclick, disabled = false) => button(label, onclick, { class: "dark", disabled, "data-key": label });
  return [
    item("Undo", act.undo, !frame.can_undo),
    frame.can_redo && item("Redo", act.redo),
    screen.status.links?.length > 1 && item("Invite", () => invite(screen)),
    item("Help", () => help(screen.scene)),
    item("More", () => more(screen, frame, animator, act)),
  ];
}

function more(screen, frame, animator, act) {
  const entry = (label, action) => button(label, () => (box.close(), action()));
  function setPace({ target }) {
    animator.pace = target.value;
    remember("pace", target.value);
  }
  const paces = Object.keys(PACES).map((value) => html("option", { value, selected: value === animator.pace }, capital(value)));
  const close = () => confirm("Close this table for everyone? Its game will be gone, unless you have saved it.") && act.close();
  const box = dialog(
    "This table",
    html("label.option", html("b", "Pace"), html("select", { onchange: setPace }, paces)),
    html(
      "div.stack",
      entry("Save the game to a file", act.save),
      entry("Step through the replay", () => act.review(frame.moves)),
      screen.picker && entry("List every legal move", () => listMoves(screen.picker, act)),
      screen.status.links && [entry("Invite", () => invite(screen)), entry("Close the table", close)],
      html("a.button", { href: "/" }, "Start or load another game"),
    ),
  );
}

function listMoves(picker, act) {
  const buttons = picker.ask.moves.map((move) => button(move.label, () => (box.close(), act.play(move, picker))));
  const box = dialog("Every legal move", html("div.stack", buttons));
}

export function invite({ scene, status }) {
  const rows = status.links.map(({ key, seats }) => {
    const who = seats.length ? nameOf(scene, status, seats[0]) : "Spectators";
    const link = html("input", { readonly: true, value: `${location.origin}/table/${key}`, "aria-label": `Link for ${who}`, onfocus: () => link.select() });
    async function copy({ target }) {
      link.select();
      // The clipboard's own interface is only offered to secure pages, which one on the home network is not.
      await (navigator.clipboard?.writeText(link.value) ?? document.execCommand("copy"));
      target.textContent = "Copied";
    }
    return html("div.invitation", seats.length ? portrait(scene.seats.get(seats[0])) : picture(null, "👀"), html("b", who), link, button("Copy", copy));
  });
  const isLocal = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  dialog(
    "Invite",
    html("p", "Send each person their own link. Whoever has a seat's link sees its secrets."),
    rows,
    isLocal && html("small", "These links work only on this computer. For others, start with bgk serve --host 0.0.0.0 and open the address that it prints."),
  );
}

export function download(text, name) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  html("a", { href, download: `${name}.save.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  toast("Saved to your downloads.");
}
