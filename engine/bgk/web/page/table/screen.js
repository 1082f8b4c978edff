// The table's page: its parts, and drawing them all from the scene.

import { BoardView } from "../boards/board.js";
import { fill, html } from "../dom.js";
import { LOBBY } from "../host/addresses.js";
import { picture } from "../look.js";
import { capital, say } from "../words.js";
import { markPicks } from "./basket.js";
import { tray } from "./dice.js";
import { Fitting, phone } from "./fitting.js";
import { briefGauge, gauges, markDeciding, turnShape } from "./goal.js";
import { Laying } from "./laying.js";
import { handsOf, mats, scoreSheet, wallet } from "./players.js";
import { Scene } from "./scene.js";
import { caption, tell } from "./story.js";
import { markTargets } from "./targets.js";
import { markTouched } from "./touches.js";
import { markWays } from "./ways.js";
import { commons, isNeeded, zone } from "./zones.js";

export class Screen {
  constructor(root, onChange) {
    this.root = root;
    this.onChange = onChange;
    this.scene = this.picker = this.basket = this.status = null;
    this.awaited = [];
    this.parts = {
      title: html("h1"), menu: html("nav", { "aria-label": say("page-table") }), alerts: html("div.alerts"), goal: html("div.goal"),
      boards: html("div.boards"), commons: html("div.commons"), mats: html("div.mats"), sheet: html("div.scores.paper"),
      story: html("ol", { "data-empty": say("page-story-to-come") }),
      gauges: html("div.gauges"), turn: html("div.turn-shape"),
      dice: html("div.dice"), prompt: html("div.prompt"), hand: html("div.hand"), wallet: html("div.wallet"), brief: html("div.brief", { "aria-hidden": "true" }),
    };
    phone.addEventListener("change", () => this.scene && (this.#arrange(), onChange(), this.revealTargets()));
    // A phone's own bars change its height as it scrolls, which is no reason to scroll it back.
    let width = innerWidth;
    addEventListener("resize", () => {
      if (this.scene && width !== innerWidth) this.holdDock(), this.revealTargets();
      width = innerWidth;
    });
  }

  setLayout(layout) {
    this.scene = new Scene(layout);
    document.title = layout.title;
    fill(this.parts.title, picture(layout.look), layout.title);
    this.#arrange();
  }

  // Without a board, the players' mats and the dice take the middle of the table.
  #arrange() {
    const { parts, scene } = this, hasBoard = scene.boards.length > 0;
    this.boards = scene.boards.map((board) => new BoardView(scene, board, phone.matches));
    // A board about as tall as it is wide is larger with the dock beside it than under it.
    const hasHands = [...scene.seats.keys()].some((seat) => handsOf(scene, seat).length);
    const isUpright = this.boards.length === 1 && this.boards[0].shape < 1.2 && !hasHands;
    fill(parts.turn, turnShape(scene));
    fill(parts.boards, this.boards.map((board) => board.element));
    fill(
      this.root,
      html(
        "main.table",
        { class: [hasBoard ? "with-board" : "without-board", isUpright && "upright"], style: { "--shape": Math.max(1, ...this.boards.map((board) => board.shape)) } },
        html("header.bar", html("a.brand", { href: LOBBY, title: say("page-all-games") }, "bgk", html("span.unseen", ` ${say("page-all-games")}`)), parts.title, parts.menu),
        parts.alerts,
        html("div.stage", html("div.aims", parts.goal, parts.gauges), parts.turn, html("div.middle", hasBoard ? [parts.boards, parts.commons] : [parts.commons, parts.dice, parts.mats])),
        (this.dock = html("div.dock.paper", parts.brief, parts.wallet, hasBoard && parts.dice, parts.hand, parts.prompt)),
        html("aside", hasBoard && parts.mats, parts.sheet, html("div.story.paper", { role: "log", "aria-label": say("page-story"), tabindex: 0 }, parts.story)),
      ),
    );
    this.fitting = new Fitting(this.root, this.dock);
  }

  draw() {
    const { parts, scene, picker } = this, targets = picker?.targets;
    for (const board of this.boards) board.draw(Laying.for(picker));
    fill(parts.goal, this.#goal());
    fill(parts.gauges, gauges(scene));
    fill(parts.brief, briefGauge(scene));
    fill(parts.commons, commons(scene, targets));
    fill(parts.mats, mats(scene, this.status, this.awaited, targets));
    fill(parts.sheet, scoreSheet(scene, scene.view.campaign));
    const hands = handsOf(scene, scene.view.seat).filter((place) => isNeeded(scene, place, targets));
    fill(parts.hand, hands.map((place) => zone(scene, place, { targets, isSpread: true, isLarge: true })));
    fill(parts.wallet, wallet(scene, this.#chooser));
    this.drawDice();
    markTargets(this.root, scene, picker);
    markPicks(this.root, picker && this.basket);
    markWays(this.root, picker);
    markTouched(this.root, picker?.aimed);
    markDeciding(this.root, scene);
  }

  holdDock() {
    if (!this.fitting.hold()) this.revealTargets();
  }

  revealTargets() {
    if (this.#chooser) this.fitting.reveal(this.#chooser);
  }

  get #chooser() {
    return this.picker?.ask.seat ?? this.awaited.find((each) => this.status?.you.includes(each));
  }

  drawDice() {
    fill(this.parts.dice, tray(this.scene, this.picker, this.onChange));
    this.parts.dice.dataset.caption = say("page-last-roll");
  }

  tell(event, isCaptioned) {
    tell(this.parts.story, this.scene, [event]);
    if (event.text && isCaptioned) fill(this.parts.prompt, caption(this.scene, event));
  }

  #goal() {
    const { layout, trial, symbols } = this.scene, about = trial && symbols.get(trial.name);
    const aim = layout.objective || (layout.text ? `${layout.text} ${layout.guide.sides}`.trim() : layout.guide.end);
    if (!about) return aim && html("p", layout.objective && picture(null, "🎯"), aim);
    const verdict = { pass: say("page-passed"), fail: say("page-failed") }[trial.outcome];
    return html("p.trial", { class: trial.outcome }, picture(about.look), html("span", html("b", `${capital(about.title)}. `), verdict ?? about.text));
  }

  elementOfPiece(id) {
    return this.boards.map((board) => board.tokens.get(id)).find(Boolean);
  }

  elementOfCounter(seat, name) {
    const holder = seat ? this.root.querySelector(`[data-seat="${CSS.escape(seat)}"]`) : this.parts.commons;
    return holder?.querySelector(`[data-variable="${CSS.escape(name)}"]`);
  }

  boxOfPlace(name) {
    const quoted = CSS.escape(name ?? "");
    return this.root.querySelector(`.spot[data-place="${quoted}"], [data-zone="${quoted}"] .contents`)?.getBoundingClientRect();
  }
}
