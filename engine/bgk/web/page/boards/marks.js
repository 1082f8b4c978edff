// @ts-check
// Turns the scene's marks into elements.

import { svg } from "../dom.js";
import { glyph, pictureAt } from "../look.js";

/** @typedef {[string, Record<string, any>, ...any[]]} Mark */

/**
 * `--least` is the size, in the units of the drawing round it, below which letters cannot be read.
 * @param {Mark} mark
 * @returns {SVGElement}
 */
export function element([tag, given, ...children]) {
  const attributes = { ...given }, isIcon = given.class === "icon";
  if (tag === "image") attributes.href = pictureAt(given.href);
  if (tag === "text" && !isIcon) attributes.style = { "font-size": `max(${given["font-size"]}px, var(--least) * 1px)` };
  return svg(tag, attributes, children.map((child) => (typeof child !== "string" ? element(child) : isIcon ? glyph(child) : child)));
}

/** @param {Mark[]} marks */
export const drawn = (marks) => marks.map(element);
