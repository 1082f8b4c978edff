// @ts-check
// A table's messages, to and from the engine in the worker. This line is never lost, and a thinking bot is no hang.

import { words } from "../words.js";
import { ask, listeners } from "./engine.js";
import { told } from "./settings.js";

/**
 * @param {string} key
 * @param {{onMessage: (message: any) => void}} page
 */
export function dial(key, { onMessage }) {
  /** @type {{faults: string[]} | undefined} */
  let status;
  let isKept = true;
  const showStatus = () => status && onMessage({ ...status, faults: [...status.faults, ...(isKept ? [] : [told("site-not-kept")])] });

  listeners.table = (message) => {
    if (message.type !== "status") return onMessage(message);
    status = message;
    showStatus();
  };
  listeners.kept = (isKeptNow) => {
    if (isKeptNow === isKept) return;
    isKept = isKeptNow;
    showStatus();
  };
  ask({ type: "attend", key, language: words.code });
  return (/** @type {object} */ message) => void ask({ type: "table", text: JSON.stringify(message) });
}
