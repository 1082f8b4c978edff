// @ts-check
// All that the page says in its own words comes from the catalogue that the server sends.

import { recall } from "./memory.js";

/**
 * A message, in the shape that `messages/fluent_files.py` gives it.
 * @typedef {(string | any[])[]} Pattern
 * @typedef {Record<string, string | number>} Values
 * @typedef {{code: string, languages: Record<string, string>, patterns: Record<string, Pattern>}} Words
 */

/** @type {Words} */
export let words = { code: "en", languages: {}, patterns: {} };
let plurals = new Intl.PluralRules("en");

/** @returns {string} Empty, unless the player has used the menu. */
export const chosenLanguage = () => recall("language", "");

/** @param {Words} given */
export function speak(given) {
  words = given;
  document.documentElement.lang = given.code;
  try {
    plurals = new Intl.PluralRules(given.code);
  } catch {
    plurals = new Intl.PluralRules("en"); // a ruleset may name any language
  }
}

/**
 * @param {string} id
 * @param {Values} values
 * @returns {string}
 */
export const say = (id, values = {}) => filled(words.patterns[id] ?? [id], values);

/**
 * @param {Pattern} pattern
 * @param {Values} values
 */
const filled = (pattern, values) => pattern.map((part) => valueOf(part, values)).join("");

/**
 * @param {string | any[]} part
 * @param {Values} values
 * @returns {string | number}
 */
function valueOf(part, values) {
  if (typeof part === "string") return part;
  const [kind, first, second, otherwise] = part;
  if (kind === "variable") return values[first] ?? "";
  if (kind === "message") return say(first, { ...values, ...second });
  if (kind === "call") return valueOf(second, values);
  if (kind !== "select") return first;
  const value = valueOf(first, values);
  const keys = [String(value), ...(typeof value === "number" ? [plurals.select(value)] : [])];
  return filled(second[keys.find((key) => Object.hasOwn(second, key)) ?? otherwise], values);
}

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string[]} items */
export const series = (items) => items.join(say("name-comma"));

/**
 * @param {string[]} items
 * @param {"name-and" | "name-or"} link
 */
export const inWords = (items, link = "name-and") =>
  items.length < 2 ? series(items) : say(link, { others: series(items.slice(0, -1)), last: items[items.length - 1] });

/**
 * @param {string} heading
 * @param {string} text
 */
export const headed = (heading, text) => (heading && text ? say("page-headed", { heading, text }) : heading || text);
