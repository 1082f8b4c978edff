// @ts-check
// Where things are on a server. An exported site has `site/addresses.js` in this file's place.

export const LOBBY = "/";

/** Whether other screens can come to a table. */
export const CAN_INVITE = true;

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
