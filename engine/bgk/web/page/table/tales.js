// @ts-check
// A campaign's story, in a box that waits to be read: before an adventure, after it, and at the very end.

import { button, html } from "../dom.js";
import { picture } from "../look.js";
import { dialog } from "../popups.js";
import { say } from "../words.js";
import { verdict } from "./dock.js";
import { scoreSheet } from "./players.js";

/**
 * @typedef {{kind: string, subject: string, text: string}} Told
 * @typedef {import("./scene.js").Scene} Scene
 */

/** @param {Told} event */
export const interrupts = ({ kind }) => kind === "tale" || kind === "adventure";

/**
 * @param {Scene} scene as the last adventure left it
 * @param {Told[]} events from the first that `interrupts`
 * @param {any} campaign the score sheet
 * @param {any} next the layout of the adventure now in play
 */
export async function betweenAdventures(scene, events, campaign, next) {
  const parting = events.findLastIndex((each) => each.kind === "adventure");
  const closing = parting < 0 ? events : events.slice(0, parting), opening = parting < 0 ? [] : events.slice(parting).filter(isTale);
  const last = campaign.adventures.findLast((/** @type {any} */ each) => each.result);
  const isAfterInterlude = campaign.adventures[campaign.current - Number(parting >= 0)].interlude;
  const heading = last && !isAfterInterlude ? (last.result.winners.length || campaign.scored ? verdict(scene, last.result) : say("page-adventure-not-won")) : scene.layout.title;
  if (parting >= 0 && !opening.length && !closing.some(isTale) && !isAfterInterlude) {
    const sheet = scoreSheet(scene, campaign, true);
    return read(heading, sheet, html("h3", picture(next.look), " ", say("page-next", { adventure: next.title })), about(next));
  }
  const finale = closing.findIndex((each) => ["title", "ending"].includes(each.subject) && isTale(each));
  const aftermath = finale < 0 ? closing : closing.slice(0, finale);
  if (aftermath.some(isTale)) await read(heading, paragraphs(aftermath), campaign.scored && !isAfterInterlude && scoreSheet(scene, campaign, true));
  if (finale >= 0) await ask(campaign.ending.title, say("page-close"), [emblem(campaign.ending), paragraphs(closing.slice(finale)), scoreSheet(scene, campaign, true)]);
  if (parting >= 0) await read(next.title, emblem(next.look), paragraphs(opening), about(next));
}

/**
 * For a table that has just been opened.
 * @param {import("./screen.js").Screen} screen
 * @param {Told[]} events the whole story
 */
export async function prologue(screen, events) {
  const { layout, view } = /** @type {Scene} */ (screen.scene), opening = events.filter(isTale);
  if (!opening.length || view.result || opening.some((each) => each.subject !== "before")) return;
  screen.draw();
  await read(layout.title, emblem(layout.look), paragraphs(opening), about(layout));
}

/** @param {Told} event */
const isTale = ({ kind }) => kind === "tale";

/** @param {any} look */
const emblem = (look) => (look.icon || look.image) && html("div.emblem", picture(look));

/** @param {any} layout */
const about = ({ text, objective }) => [text && html("p", text), objective && html("p", html("b", objective))];

/** @param {Told[]} events */
function paragraphs(events) {
  const shown = events.filter(({ kind, subject, text }) => text && kind !== "score" && !(kind === "tale" && subject === "title"));
  return shown.map((each) => html("p", { class: isTale(each) ? "tale" : each.kind === "end" ? "verdict" : "news" }, each.text));
}

/**
 * @param {string} title
 * @param {...any} content
 */
const read = (title, ...content) => ask(title, say("page-onward"), content);

/**
 * @param {string} title
 * @param {string} label of the button
 * @param {any[]} content
 * @returns {Promise<unknown>}
 */
function ask(title, label, content) {
  const box = dialog(title, content, button(label, () => box.close(), { class: ["primary", "start"], autofocus: true }));
  box.classList.add("telling");
  box.scrollTop = 0; // the button has the focus, and a long story would open at its end
  return new Promise((resolve) => box.addEventListener("close", resolve));
}
