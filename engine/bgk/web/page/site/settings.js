// @ts-check
// What `bgk export` wrote into the index, and the few sentences that are needed while there is no engine.

/**
 * @typedef {{address: string, size: number, isPacked?: boolean}} Part
 * @type {{version: string, python: string, runtime: Record<string, Part>, engineSize: number, pictures: Record<string, string>, kits: Record<string, string>, texts: Record<string, Record<string, string>>}}
 */
export const site = JSON.parse(document.getElementById("site")?.textContent ?? "");

/** Several sites may share a host. */
export const HOME = new URL(".", location.href).href;

/** @param {string} id */
export const told = (id) => (site.texts[document.documentElement.lang] ?? site.texts.en)[id];
