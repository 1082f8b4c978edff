// @ts-check
// A request to undo, redo or save, from the asking to its outcome, and what an undo would take away.

import { button, html } from "../dom.js";
import { dialog } from "../popups.js";
import { inWords, say } from "../words.js";
import { nameOf } from "./players.js";

/**
 * @typedef {{turns: number, lines: string[]}} Loss
 * @typedef {{kind: string, by: string[], waiting: string[]}} Proposal
 * @typedef {{you: string[], proposal: Proposal | null, is_proposer?: boolean, loss?: Loss | null}} Status
 */

/**
 * @param {import("./scene.js").Scene} scene
 * @param {Status} status
 * @param {string} outcome What became of the last request.
 * @param {{answer(agrees: boolean): void, withdraw(): void, dismiss(): void}} act
 */
export function request(scene, { you, proposal, is_proposer: isOwn, loss }, outcome, act) {
  /** @type {(key: string, label: string, onclick: () => void, look?: string) => HTMLElement} */
  const reply = (key, label, onclick, look) => button(label, onclick, { class: look, "data-key": `request-${key}` });
  if (!proposal) return outcome && banner(outcome, [reply("dismiss", say("page-close"), act.dismiss)]);
  /** @param {string[]} seats */
  const names = (seats) => inWords(seats.map((seat) => nameOf(scene, seat)));
  const wish = { kind: proposal.kind, turns: loss?.turns ?? 1, players: names(proposal.by), count: proposal.by.length };
  const isAsked = proposal.waiting.some((seat) => you.includes(seat));
  const news = isOwn ? say("page-you-proposed", wish) : say("page-proposal", wish);
  return banner(isAsked ? news : `${news} ${say("page-awaiting", { players: names(proposal.waiting) })}`, [
    loss?.lines.length ? reply("loss", say("page-what-goes"), () => showLoss(loss)) : null,
    isAsked && reply("agree", say("page-agree"), () => act.answer(true), "primary"),
    isOwn && reply("withdraw", say("page-withdraw"), act.withdraw),
    !isOwn && you.length > 0 && reply("refuse", say("page-refuse"), () => act.answer(false)),
  ]);
}

/**
 * @param {string} text
 * @param {unknown[]} buttons
 */
const banner = (text, buttons) => html("p.alert.pressing", html("span", { role: "alert" }, text), buttons);

/**
 * @param {Loss} loss
 * @param {() => void} [undo] Without it, the box only tells.
 */
export function showLoss({ turns, lines }, undo) {
  const box = dialog(
    say("page-undo-sure", { turns }),
    html("p", say("page-undo-about")),
    html("ul.loss", { tabindex: 0, "aria-label": say("page-what-goes") }, lines.map((line) => html("li", line))),
    undo &&
      html(
        "div.replies",
        button(say("page-undo-no"), () => box.close(), { autofocus: true }),
        button(say("page-undo-yes"), () => (box.close(), undo()), { class: "primary" }),
      ),
  );
}
