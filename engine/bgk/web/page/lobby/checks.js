// @ts-check
// Checks the form before it is sent. The browser's own check says nothing of a field that is folded away.

import { say } from "../words.js";

/**
 * Brings the first bad field into view, and throws a sentence about it.
 * @param {HTMLFormElement} form
 */
export function checkChoices(form) {
  const field = [...form.querySelectorAll("input")].find((each) => !each.validity.valid);
  if (!field) return;
  field.closest("details")?.setAttribute("open", "");
  field.focus();
  if (field.validity.customError) throw new Error(field.validationMessage);
  const about = { option: field.dataset.title ?? "", least: field.min, most: field.max };
  throw new Error(field.max ? say("page-bad-range", about) : say("page-bad-number", about));
}
