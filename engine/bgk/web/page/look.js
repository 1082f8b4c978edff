// Pictures, and the scene's colours as styles.

import { html, svg } from "./dom.js";
import { pictureAddress } from "./host/addresses.js";

// For a seat, a face, a type of piece or a game.
export const tint = ({ tint: { colour, ink, edge, pale, deep } }) => ({ "--tint": colour, "--on-tint": ink, "--edge": edge, "--pale": pale, "--deep": deep });

let ruleset = "";

export const takePicturesFrom = (name) => (ruleset = name);

export const pictureAt = (image) => pictureAddress(ruleset, image);

export const hasPicture = (look) => Boolean(look?.icon || look?.image);

// Signs such as ♟ take the colour of the ink, but only if the browser is told not to make emoji of them.
const isEmoji = (icon) => /\p{Emoji_Presentation}|\ufe0f/u.test(icon);
export const glyph = (icon) => (isEmoji(icon) || !/^\p{Extended_Pictographic}$/u.test(icon) ? icon : `${icon}\ufe0e`);

export function picture(look, otherwise = "") {
  if (look?.image) return html("img.picture", { src: pictureAt(look.image), alt: "" });
  const icon = look?.icon || otherwise;
  return icon ? html("span.picture", { "aria-hidden": "true" }, glyph(icon)) : null;
}

export const drawnPicture = (look, size) => svg("text.icon", { "font-size": size }, glyph(look.icon));

export const portrait = (seat) =>
  html("span.portrait", { class: seat.is_pictured && "pictured", style: tint(seat) }, picture(seat.look, seat.mark));
