// @ts-check
// The menu of languages. The choice belongs to this browser, so that each person at a table has their own.

import { html } from "./dom.js";
import { remember } from "./memory.js";
import { chosenLanguage, say, words } from "./words.js";

export function languageMenu() {
  const choices = [["", say("page-language-auto")], ...Object.entries(words.languages)];
  const options = choices.map(([value, name]) => html("option", { value, lang: value || null, selected: value === chosenLanguage() }, name));
  const menu = html("select", { onchange: choose }, options);
  function choose() {
    remember("language", menu.value);
    location.reload();
  }
  return html("label.option.language", html("b", say("page-language")), menu);
}
