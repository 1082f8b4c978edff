// @ts-check
// The unfinished games that this browser has sat at. Their keys stay here: the server lists them to nobody.

import { recall, remember } from "./memory.js";

/**
 * @typedef {{name: string, bot: string | null}} Sitter
 * @typedef {{key: string, title: string, time: number, players?: Sitter[]}} KnownTable
 */

const MOST = 500; // as many as a server keeps in play

/** @returns {KnownTable[]} The latest first. */
export const knownTables = () => recall("tables", []);

/** @param {string} key */
export const isKnownTable = (key) => knownTables().some((each) => each.key === key);

/** @param {string} key */
const others = (key) => knownTables().filter((each) => each.key !== key);

/** @param {string} key */
export const forgetTable = (key) => remember("tables", others(key));

/**
 * @param {string} key
 * @param {{scene: import("./table/scene.js").Scene, status: {seats: Record<string, {bot: string | null}>}}} screen
 */
export function noteTable(key, { scene, status }) {
  const players = [...scene.seats.values()].map((seat) => ({ name: seat.title, bot: status.seats[seat.name]?.bot }));
  remember("tables", [{ key, title: scene.layout.title, time: Date.now(), players }, ...others(key)].slice(0, MOST));
}
