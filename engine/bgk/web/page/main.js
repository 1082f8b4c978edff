// One page serves for the lobby and for a table, and its address says which.

import { keyInAddress } from "./host/addresses.js";
import { askForWords } from "./host/requests.js";
import { speak } from "./words.js";

const root = document.getElementById("app");

async function show() {
  const key = keyInAddress();
  speak(await askForWords(key ?? ""));
  if (key) {
    const { sitDown } = await import("./table/session.js");
    sitDown(root, key);
  } else {
    const { openLobby } = await import("./lobby/shelf.js");
    openLobby(root);
  }
}

addEventListener("bgk-moved", show); // an exported site goes from its lobby to a table without loading again
await show();
