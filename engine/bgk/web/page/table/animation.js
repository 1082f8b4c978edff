// Plays events one by one. It only ever edits the view on show, which the server's own then replaces.

import { html } from "../dom.js";
import { picture } from "../look.js";
import { recall } from "../memory.js";
import { loose } from "./cards.js";

export const PACES = { slow: 1.7, steady: 1, fast: 0.4, instant: 0 };
const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));
const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Animator {
  constructor(screen) {
    this.screen = screen;
    this.pace = Object.hasOwn(PACES, recall("pace")) ? recall("pace") : "steady";
    this.isHurried = false;
    this.wake = null; // cuts short the wait in hand
  }

  get scale() {
    return this.isHurried || document.hidden ? 0 : PACES[this.pace];
  }

  async wait(milliseconds) {
    if (this.scale) await Promise.race([sleep(milliseconds * this.scale), new Promise((wake) => (this.wake = wake))]);
  }

  hurry() {
    this.isHurried = true;
    this.screen.root.style.setProperty("--slide", "0ms");
    this.wake?.();
  }

  // `own` is the seat whose click began these events: it need not be told slowly what it has just done.
  async play(events, own) {
    const { screen } = this, { scene } = screen;
    if (!this.scale) screen.root.style.setProperty("--slide", "0ms"); // or a piece in mid-slide would catch the next click
    for (const event of events) {
      const { kind, data, text } = event;
      noteEvent(scene, event);
      screen.tell(event, Boolean(this.scale));
      if (!this.scale) continue;
      if (["move", "place", "remove"].includes(kind)) await this.#shift(event);
      else if (kind === "change") await this.#change(event);
      else if (kind === "roll") await this.#roll(event);
      else if (kind === "set") this.#set(event);
      else screen.draw();
      if (kind === "action") await this.#strike(event);
      const isKnown = kind === "turn" || (own && [data.by, kind === "keep" && data.player].includes(own));
      const reading = ["move", "place", "roll", "set"].includes(kind) ? 350 : Math.min(2000, 450 + 22 * text.length);
      if (text) await this.wait(isKnown ? 200 : reading);
      else if (kind === "action" && !isKnown) await this.wait(180);
    }
  }

  // The piece turns edge on, and comes round with its new face.
  async #change({ data: { piece, face } }) {
    const { screen } = this, changed = piece.id && screen.scene.find(piece.id);
    if (!changed) return;
    const turn = (...scale) => isStill() || screen.elementOfPiece(piece.id)?.firstChild.animate({ scale }, 120 * this.scale);
    turn("1 1", "0 1");
    await this.wait(110);
    changed.face = face;
    screen.draw();
    turn("0 1", "1 1");
  }

  async #roll({ subject, data }) {
    const { screen } = this, { scene } = screen, result = scene.dice, sides = scene.layout.dice[subject]?.faces;
    const held = result.faces.length - data.faces.length;
    for (let turn = 0; sides && turn < (scene.view.turn && !isStill() ? 5 : 0); turn++) {
      const faces = result.faces.map((face, index) => (index < held ? face : sides[Math.floor(Math.random() * sides.length)]));
      scene.dice = { ...result, faces, rolling: data.faces.length };
      screen.drawDice();
      await this.wait(85);
    }
    scene.dice = result;
    screen.draw();
    await this.wait(scene.view.turn ? 450 : 120);
  }

  #set({ subject: name, data: { subject, key, value } }) {
    const { screen } = this, { scene } = screen, { view } = scene;
    const holder = subject === undefined ? view : subject.type ? subject.id && scene.find(subject.id) : (view.players[subject] ?? view.places[subject]);
    if (!holder || key !== undefined) return;
    const before = holder.variables[name], isShown = scene.shown(subject === undefined ? "game" : subject.type ? "piece" : "player", { [name]: value })[0];
    holder.variables[name] = value;
    screen.draw();
    if (!isShown || isShown.points || typeof before !== "number" || typeof value !== "number" || value === before) return;
    const anchor = subject?.type ? screen.elementOfPiece(subject.id) : screen.elementOfCounter(subject, name);
    if (anchor) this.#float(anchor, html("b.change", { class: value < before && "loss" }, `${value > before ? "+" : "−"}${Math.abs(value - before)}`));
  }

  // An action that names another's piece on the board throws its picture at it, and makes it flinch.
  async #strike({ subject, data: { by, ...named } }) {
    const { screen } = this, { scene } = screen;
    const side = by?.type ? scene.faceOf(by).owner : by, origin = screen.elementOfPiece(by?.id ?? scene.view.acting?.id);
    const victim = Object.values(named).find((value) => value?.id && scene.faceOf(value).owner !== side);
    const element = screen.elementOfPiece(victim?.id), missile = picture(scene.actions.get(subject)?.look);
    if (!element || isStill()) return;
    if (origin && missile) await this.#fly(missile, origin.getBoundingClientRect(), element.getBoundingClientRect());
    element.firstChild.animate({ rotate: ["0deg", "-14deg", "12deg", "-8deg", "0deg"] }, 450);
  }

  async #shift({ text, data: { piece, from, to, spaces, turned, side } }) {
    const { screen } = this, { scene } = screen;
    const way = spaces ? wayAlong(scene, piece, from, to, spaces) : [to];
    const isDealing = !scene.view.turn || (!text && !scene.isOnBoard(from) && !scene.isOnBoard(to));
    for (const next of way) {
      const start = screen.boxOfPlace(from);
      const slides = piece.id && scene.isOnBoard(from) && scene.places.get(from).board === scene.places.get(next)?.board;
      screen.root.style.setProperty("--slide", `${(way.length > 1 ? 190 : spaces || !text ? 260 : 600) * this.scale}ms`);
      const moved = lift(scene, piece, from);
      if (scene.layout.tiles) moved.variables = { ...moved.variables, ...(turned === undefined ? { side } : { turned }) };
      if (!slides && start && scene.places.has(next) && !isStill()) {
        screen.draw();
        const flight = this.#fly(loose(scene, moved), start, screen.boxOfPlace(next));
        if (!isDealing) await flight;
      }
      if (scene.places.has(next)) (scene.view.places[next] ??= { pieces: [], variables: {} }).pieces.unshift(moved);
      screen.draw();
      await this.wait(isDealing ? 25 : way.length > 1 ? 210 : slides && text && !spaces ? 600 : 240);
      from = next;
    }
  }

  async #fly(element, start, end) {
    if (!end) return;
    const at = (box) => `${box.x + box.width / 2}px ${box.y + box.height / 2}px`;
    const ghost = html("div.ghost", element), duration = 340 * this.scale;
    document.body.append(ghost);
    ghost.animate({ translate: [at(start), at(end)] }, { duration, easing: "ease-in-out", fill: "forwards" });
    await sleep(duration);
    ghost.remove();
  }

  #float(anchor, element) {
    const box = anchor.getBoundingClientRect();
    const ghost = html("div.ghost", { style: { translate: `${box.x + box.width / 2}px ${box.y}px` } }, element);
    document.body.append(ghost);
    setTimeout(() => ghost.remove(), 1200);
  }
}

// What only the story tells: the last dice and move, the trial in hand, and whose turn it is in mid-animation.
export function noteEvent(scene, { kind, subject, data }) {
  if (kind === "roll") scene.dice = { die: subject, faces: data.showing, held: data.showing.length - data.faces.length };
  if (scene.view.turn && scene.isOnBoard(data.to) && ["move", "place"].includes(kind)) scene.latest = data.to;
  if (scene.view.turn && data.to) scene.used.add(data.to);
  if (scene.view.turn && scene.places.get(data.from)?.holder?.category === "player") scene.used.add(data.from);
  if (kind === "attempt") scene.trial = { name: subject };
  if (kind === "pass" || kind === "fail") scene.trial = { name: subject, outcome: kind };
  if (kind === "turn" || kind === "end" || (kind === "roll" && scene.trial?.outcome)) scene.trial = null;
  if (kind === "turn") scene.dice = scene.view.turn && scene.dice && { ...scene.dice, isOld: true };
  if (kind === "turn") Object.assign(scene.view, { turn: data.player, acting: null });
  if (kind === "activate") scene.view.acting = data.unit;
}

function lift(scene, piece, from) {
  const pieces = scene.at(from).pieces;
  const tests = piece.id
    ? [(each) => each.id === piece.id]
    : [(each) => each.face === piece.face, (each) => !each.face, () => true].map((test) => (each) => each.type === piece.type && test(each));
  const index = tests.map((test) => pieces.findIndex(test)).find((each) => each >= 0);
  return { variables: {}, ...(index === undefined ? {} : pieces.splice(index, 1)[0]), ...piece };
}

function wayAlong(scene, piece, from, to, spaces) {
  const { owner } = scene.faceOf(piece);
  const route = scene.routes.find((each) => (!owner || each.seats.includes(owner)) && each.places.includes(from))?.places;
  if (!route || Math.abs(spaces) > 40) return [to];
  const start = route.indexOf(from), way = [];
  for (let step = 1; step <= Math.abs(spaces) && way.at(-1) !== to; step++) way.push(route.at((start + step * Math.sign(spaces)) % route.length));
  return way.at(-1) === to ? way : [to];
}
