// @ts-check
// Where things are on a server. An exported site has `site/addresses.js` in this file's place.

export const LOBBY = "/";

/** With one, other screens can come to a table, and a kit is made when it is asked for. */
export const HAS_SERVER = true;

/** @param {string} key */
export const tableAddress = (key) => `/table/${key}`;

export const keyInAddress = () => location.pathname.match(/^\/table\/([\w-]+)$/)?.[1];

/** @param {string} key */
export const goToTable = (key) => location.assign(tableAddress(key));

/**
 * @param {string} ruleset
 * @param {string} image
 */
export const pictureAddress = (ruleset, image) => `/art/${encodeURIComponent(ruleset)}?image=${encodeURIComponent(image)}`;

/**
 * The table's game as a PDF, on the paper that is usual where the browser is.
 * @param {string} language
 * @returns {string | null}
 */
export const kitAddress = (language) => `/kit/${keyInAddress()}?lang=${language}${/-(US|CA|MX|PH)$/.test(navigator.language) ? "&letter" : ""}`;
