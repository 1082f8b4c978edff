// @ts-check
// Clicks made while the player's own move is still being shown. They count only if the question stays the same.

/**
 * @typedef {{action: string}} Option
 * @typedef {{kind: string, seat: string, prompt: string, moves: Option[], refused: Option[]}} Ask
 * @typedef {{ask: Ask | null, view: any}} Frame
 */

const OPENINGS = ["turn", "adventure", "activate", "end"];

/** @param {Frame} frame */
const questionOf = ({ ask, view }) => JSON.stringify([ask?.kind, ask?.seat, ask?.prompt, view.turn, view.round, view.acting?.id, view.acting?.face]);

export class EarlyClicks {
  /** @type {string[][]} */
  #held = [];
  #question = "";
  /** @type {string[]} */
  #actions = [];
  /** Whether the player's move is on its way, or being shown. */
  isOpen = false;

  /** @param {Frame} frame The one whose question is being answered. */
  open(frame) {
    const { moves = [], refused = [] } = frame.ask ?? {};
    this.#question = questionOf(frame);
    this.#actions = [...moves, ...refused].map((each) => each.action);
    this.isOpen = true;
  }

  /**
   * A piece that is known only by its position may no longer be the one that was clicked.
   * @param {string[]} handles
   */
  hold(handles) {
    this.#held.push(handles.filter((each) => !/^piece:.*:\d+$/.test(each)));
  }

  /** @param {{afresh: boolean, events: {kind: string}[]}} message */
  follow({ afresh, events }) {
    if (afresh || events.some((event) => OPENINGS.includes(event.kind))) this.#question = "";
  }

  /**
   * The next click that still stands, or null. Once one does not, those after it go too.
   * @param {Frame} frame
   * @param {import("./picker.js").Picker | null} picker
   * @returns {{handles: string[], stands: boolean} | null}
   */
  take(frame, picker) {
    const handles = this.#held.shift();
    if (!handles) return null;
    /** @type {Option[]} */
    const meant = handles.map((handle) => picker?.targets.get(handle)).find(Boolean) ?? [];
    const stands = questionOf(frame) === this.#question && meant.length > 0 && meant.every((move) => this.#actions.includes(move.action));
    if (!stands) this.#held = [];
    return { handles, stands };
  }
}
