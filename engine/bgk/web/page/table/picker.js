// Narrows the legal moves down to one, a click at a time. It knows no rule: only the list that the server sent.

import { pieceHandles, placeHandle } from "./scene.js";
import { farMoves } from "./ways.js";

export function handlesOf({ category, value, places }) {
  if (value !== null && category === "piece") return [...pieceHandles(value), ...(places ?? []).map(placeHandle)];
  if (value !== null && category === "place") return [placeHandle(value)];
  return [`${category}:${value}`, ...(places ?? []).map(placeHandle)];
}

export class Picker {
  constructor(ask) {
    this.ask = ask;
    this.moves = [...ask.moves.filter((move) => move.role !== "keep"), ...farMoves(ask)];
    this.kept = new Set(); // the dice that are set aside, by position
    this.reset();
  }

  reset() {
    this.action = null;
    this.picks = [];
    this.weighed = null; // a walk whose way has yet to be agreed
    this.aimed = null; // a move whose area is on show, and which has yet to be agreed
  }

  get hasBegun() {
    return this.action !== null || this.picks.length > 0;
  }

  #fits(move, picks) {
    const isPicked = (handle, index) => move.args[index] && handlesOf(move.args[index]).includes(handle);
    return (this.action === null || move.action === this.action) && picks.every(isPicked);
  }

  get candidates() {
    return this.moves.filter((move) => this.#fits(move, this.picks));
  }

  // For each handle, the moves that a click on it would lead towards.
  get targets() {
    const step = this.picks.length;
    const pairs = this.candidates.flatMap((move) => (move.args[step] ? handlesOf(move.args[step]).map((handle) => ({ handle, move })) : []));
    return new Map([...Map.groupBy(pairs, (each) => each.handle)].map(([handle, group]) => [handle, group.map((each) => each.move)]));
  }

  // Takes the first of the handles that leads anywhere. Returns whether one did.
  pick(handles) {
    const targets = this.targets;
    const handle = handles.find((each) => targets.has(each));
    if (handle) this.picks.push(handle);
    return Boolean(handle);
  }

  // A click that does not go on with this move may let go of it, or begin another.
  pickInstead(handles) {
    const before = this.picks;
    this.picks = [];
    if (handles.includes(before[0]) || this.pick(handles)) return true;
    this.picks = before;
    return false;
  }

  // The move, once the picks leave no doubt.
  get settled() {
    const moves = this.candidates;
    const isWhole = (move) => move.args.length === this.picks.length && move.action === moves[0].action;
    return this.picks.length > 0 && moves.every(isWhole) ? moves[0] : null;
  }

  reasonAgainst(handles) {
    for (const handle of handles) {
      const picks = [...this.picks, handle];
      const refusals = this.ask.refused.filter((each) => each.args.length && this.#fits(each, picks));
      // What rules out a piece altogether says more than what rules out one of its destinations.
      const refusal = refusals.find((each) => each.args.length === picks.length) ?? refusals[0];
      if (refusal) return refusal.reason;
    }
    return null;
  }

  // Dice that sat out the last throw stay set aside, until the player says otherwise.
  keepAgain({ view, dice }) {
    for (const face of view.dice && dice ? dice.faces.slice(0, dice.held) : []) {
      const index = view.dice.faces.findIndex((each, at) => each === face && !this.kept.has(at));
      if (index >= 0) this.kept.add(index);
    }
  }

  // The move that keeps exactly these faces.
  keeping(faces) {
    const spelled = (values) => JSON.stringify(values.map(String).sort());
    return this.ask.moves.find((move) => move.role === "keep" && spelled(move.args.map((each) => each.value)) === spelled(faces));
  }
}
