// One page serves for the lobby and for a table, and its address says which.

import { loadWords } from "./words.js";

const root = document.getElementById("app");
const key = location.pathname.match(/^\/table\/([\w-]+)$/)?.[1];

await loadWords(key);
if (key) {
  const { sitDown } = await import("./table/session.js");
  sitDown(root, key);
} else {
  const { openLobby } = await import("./lobby/shelf.js");
  openLobby(root);
}
