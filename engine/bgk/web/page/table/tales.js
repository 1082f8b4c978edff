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
  const finale = events.findIndex((each) => isTale(each) && ["title", "ending"].includes(each.subject));
  const [aftermath, ...chapters] = inChapters(finale < 0 ? events : events.slice(0, finale));
  const at = campaign.current - chapters.length, { result, title } = campaign.adventures[at];
  const heading = !result ? title : result.winners.length || campaign.scored ? verdict(scene, result) : say("page-adventure-not-won");
  if (result && chapters.length && !events.some(isTale)) {
    await read(heading, scoreSheet(scene, campaign, true), html("h3", picture(next.look), " ", say("page-next", { adventure: next.title })), about(next));
    return;
  }
  if (aftermath.some(isTale)) await read(heading, paragraphs(aftermath), result && campaign.scored && scoreSheet(scene, campaign, true));
  for (const [index, chapter] of chapters.entries()) {
    const tales = paragraphs(chapter.filter(isTale));
    if (index === chapters.length - 1 && !campaign.ending) await read(next.title, emblem(next.look), tales, about(next));
    else if (tales.length) await read(campaign.adventures[at + index + 1].title, tales);
  }
  if (finale >= 0) await ask(campaign.ending.title, say("page-close"), [emblem(campaign.ending), paragraphs(events.slice(finale)), scoreSheet(scene, campaign, true)]);
}

/**
 * An interlude that asks nothing passes within one move.
 * @param {Told[]} events
 */
function inChapters(events) {
  /** @type {Told[][]} */
  const chapters = [[]];
  for (const event of events) {
    if (event.kind === "adventure") chapters.push([]);
    else chapters[chapters.length - 1].push(event);
  }
  return chapters;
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
