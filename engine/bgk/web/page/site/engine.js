// @ts-check
// Starts the worker, and takes its messages in order: a change is kept before the page hears of it.

import { button, fill, html } from "../dom.js";
import { keyInAddress } from "./addresses.js";
import { keep, keepBytecode, keptBytecode, whenTaken } from "./keeping.js";
import { HOME, site, told } from "./settings.js";

/** @type {{table?: (message: any) => void, kept?: (isKept: boolean) => void}} */
export const listeners = {};

/** @type {Map<number, (answer: any) => void>} */
const awaited = new Map();
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
let count = 0, isStopped = false, isKept = true;
let turn = Promise.resolve();

/**
 * If the engine fails, the page says so and this never settles.
 * @param {object} message
 * @returns {Promise<any>}
 */
export function ask(message) {
  worker.postMessage(JSON.stringify({ ...message, id: ++count }));
  return new Promise((resolve) => awaited.set(count, resolve));
}

/** @param {any} message */
async function hear(message) {
  if (isStopped) return;
  switch (message.type) {
    case "progress":
      document.querySelector("#starting progress")?.setAttribute("value", message.done);
      return document.getElementById("doing")?.replaceChildren(told(message.doing));
    case "started":
      // Only now, so that it finds the runtime in the browser's cache. Over plain HTTP there is no such service.
      return void navigator.serviceWorker?.register(`${HOME}offline.js?${site.version}`).catch(() => {});
    case "bytecode":
      return void keepBytecode(site.python, message.bytes);
    case "reply":
      awaited.get(message.id)?.(message.answer);
      return void awaited.delete(message.id);
    case "keep": {
      const outcome = await keep(message.table, message.files);
      isKept = outcome === "kept";
      return outcome === "taken" ? giveWay() : listeners.kept?.(isKept);
    }
    case "table":
      listeners.kept?.(isKept);
      return listeners.table?.(JSON.parse(message.text));
    case "failed":
      return stop(message.reason ?? "site-failed", "site-try-again", message.detail);
  }
}

/**
 * @param {string} reason
 * @param {string} remedy
 * @param {string} [detail]
 */
function stop(reason, remedy, detail) {
  if (isStopped) return;
  isStopped = true;
  worker.terminate();
  document.getElementById("starting")?.remove();
  const box = html("dialog.paper.stopped", { "aria-label": told(reason), onclose: () => location.reload() });
  const details = detail && html("details", html("summary", told("site-detail")), html("pre.fault", detail));
  document.body.append(fill(box, html("p", told(reason)), button(told(remedy), () => box.close(), { class: "primary" }), details));
  box.showModal();
}

const giveWay = () => stop("site-other-tab", "site-play-here");

worker.onmessage = (/** @type {MessageEvent} */ { data }) => {
  turn = turn.then(() => hear(typeof data === "string" ? JSON.parse(data) : data)).catch(reportError);
};
worker.onerror = (/** @type {ErrorEvent} */ { message }) => stop(message ? "site-failed" : "site-not-fetched", "site-try-again", message);
whenTaken((id) => keyInAddress()?.startsWith(id) && giveWay());

const parts = { ...site.runtime, engine: { address: `${site.version}/engine.bin`, size: site.engineSize, isPacked: true } };
keptBytecode(site.python).then((bytecode) => worker.postMessage({ home: HOME, parts, bytecode }));
