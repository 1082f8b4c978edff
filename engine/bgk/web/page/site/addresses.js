// @ts-check
// Where things are on an exported site, which has one page and may lie at any path.

import { site } from "./settings.js";

const starting = document.getElementById("starting");

export const LOBBY = new URL("?", location.href).href.slice(0, -1);

export const HAS_SERVER = false;

/** @param {string} key */
export const tableAddress = (key) => `${LOBBY}?table=${key}`;

export const keyInAddress = () => new URLSearchParams(location.search).get("table")?.match(/^[\w-]+$/)?.[0];

/**
 * The lobby hands its running engine to the table.
 * @param {string} key
 */
export function goToTable(key) {
  if (keyInAddress()) return location.assign(tableAddress(key));
  history.pushState(null, "", tableAddress(key));
  addEventListener("popstate", () => location.reload());
  starting?.querySelector("progress")?.removeAttribute("value");
  document.getElementById("app")?.replaceChildren(starting ?? "");
  scrollTo(0, 0);
  dispatchEvent(new Event("bgk-moved"));
}

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link?.href.startsWith(tableAddress("")) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  goToTable(link.href.slice(tableAddress("").length));
});

/**
 * @param {string} ruleset
 * @param {string} image
 */
export const pictureAddress = (ruleset, image) => (Object.hasOwn(site.pictures, image) ? site.pictures[image] : "");

/**
 * Null, unless a kit was exported along.
 * @param {string} language
 */
export const kitAddress = (language) => site.kits[language] ?? site.kits[""] ?? Object.values(site.kits)[0] ?? null;
