// A seat at a table: takes the server's messages in order, and sends it what the player chooses.

import { fill, html } from "../dom.js";
import { LOBBY, goToTable } from "../host/addresses.js";
import { takePicturesFrom } from "../look.js";
import { toast } from "../popups.js";
import { forgetTable, isKnownTable, noteTable } from "../tables.js";
import { say } from "../words.js";
import { adviceLine, markAdvice } from "./advice.js";
import { alerts } from "./alerts.js";
import { Animator, noteEvent } from "./animation.js";
import { Basket } from "./basket.js";
import { confetti } from "./cheers.js";
import { Curtain } from "./curtain.js";
import { question } from "./dock.js";
import { EarlyClicks } from "./early.js";
import { Focus } from "./focus.js";
import { listen } from "./input.js";
import { download, invite, menu } from "./menu.js";
import { Picker } from "./picker.js";
import { nameOf } from "./players.js";
import { ReplayBar } from "./replay.js";
import { showLoss } from "./requests.js";
import { Screen } from "./screen.js";
import { dial } from "./socket.js";
import { tell } from "./story.js";
import { betweenAdventures, interrupts, prologue } from "./tales.js";
import { walking } from "./ways.js";

const SEEN_EVERY = 3;

export function sitDown(root, key) {
  const screen = new Screen(root, redraw), animator = new Animator(screen), curtain = new Curtain(root), queue = [];
  const early = new EarlyClicks();
  let frame = null; // the newest of the live game that has been shown
  let review = null; // while stepping through the replay
  let mover = null; // the seat whose click is on its way
  let isBusy = false, isLost = false, seen = 0;
  let isImpatient = false, isHung = false, isSaving = false;
  let advice = null; // the hint that was asked for, with its question
  let outcome = ""; // of the last request, until it has been read

  const act = {
    redraw,
    play: (move, picker = screen.picker) => picker === screen.picker && (move.walk ? walk(move.walk) : aim(move)),
    // A click during one's own move hurries it, and is kept for afterwards. Returns whether this is one.
    isEarly(handles) {
      if (!early.isOpen || review) return false;
      if (handles.length) early.hold(handles);
      if (isBusy) animator.hurry();
      isImpatient ||= isBusy || handles.length > 0;
      return true;
    },
    throw: () => click({ type: "throw" }),
    confirm: (picks) => click({ type: "move", ...picks }),
    pick(handles) {
      if (screen.basket) return screen.basket.toggle(screen.scene, handles), redraw();
      screen.picker.pick(handles);
      screen.picker.settled && !screen.picker.settled.lays ? act.play(screen.picker.settled) : redraw();
    },
    escape() {
      animator.isHurried = isBusy;
      screen.picker?.reset();
      if (screen.picker) screen.basket?.picks.splice(0);
      redraw();
    },
    look(seat) {
      input.sentAt = performance.now();
      send({ type: "look", seat });
    },
    hide() {
      curtain.lower();
      act.look("");
    },
    undo: () => (act.resume(), ask({ type: "weigh", version: frame.version })),
    redo: () => (act.resume(), ask({ type: "redo", version: frame.version })),
    discard() {
      const { held, links } = screen.status;
      const isAgreed = !links || confirm(say("page-play-on-sure", { count: held.count }));
      if (isAgreed) send({ type: "discard", version: frame.version });
      return isAgreed && Boolean(links);
    },
    restore: () => send({ type: "restore", version: frame.version }),
    save: () => (isSaving = ask({ type: "save" }, say("page-cannot-save"))),
    close: () => ask({ type: "close" }),
    answer: (agree) => ask({ type: "answer", agree }),
    withdraw: () => ask({ type: "withdraw" }),
    hint() {
      if (!screen.picker || !ask({ type: "hint", seat: frame.ask.seat, version: frame.version })) return;
      advice = { ask: frame.ask };
      redraw();
    },
    dismiss: () => ((outcome = ""), redraw()),
    again: () => ask({ type: "again" }),
    review(at, step = 0) {
      if (isLost) return toast(say("page-cannot-send"), "refusal");
      review ??= { at, isRunning: false };
      review.isAwaited = true;
      send({ type: "review", at, step, eyes: review.eyes });
    },
    seek(at, step = 0, eyes = review.eyes) {
      Object.assign(review, { isRunning: false, eyes });
      animator.isHurried = isBusy;
      act.review(at, step);
    },
    run() {
      review.isRunning = !review.isRunning;
      if (!review.isRunning) animator.isHurried = isBusy;
      else if (!isBusy && !review.isAwaited) review.at < frame.moves ? act.review(review.at, 1) : act.review(0);
      redraw();
    },
    resume() {
      if (review) send({ type: "resume" });
      review = null;
      replay.hide();
    },
  };
  const input = listen(screen, act);
  const focus = new Focus(root, input), replay = new ReplayBar(act);
  const send = dial(key, { onMessage, onLost, onHung });

  // For all but moves. Returns whether it was sent.
  function ask(message, excuse = say("page-cannot-send")) {
    if (isLost || isHung) return toast(excuse, "refusal"), false;
    input.sentAt = performance.now();
    send(message);
    return true;
  }

  // A finger cannot hover, so its first tap shows the way.
  function walk(to) {
    const { picker } = screen;
    if (!to.question && (!input.isByTouch || picker.weighed === to)) return act.confirm(walking(to, to.ways[0]));
    Object.assign(picker, { picks: [], weighed: to });
    redraw();
  }

  // Likewise for the places that a move touches, where there are several.
  function aim(move) {
    const { picker } = screen;
    if (!input.isByTouch || !(move.touches?.length > 1) || picker.aimed === move) return click({ type: "move", move: move.move });
    Object.assign(picker, { picks: picker.picks.slice(0, move.args.length - 1), aimed: move });
    redraw();
  }

  function playEarlyClicks() {
    for (let next; !mover && (next = early.take(frame, screen.picker)); ) {
      if (next.stands) act.pick(next.handles);
      else toast(screen.picker?.reasonAgainst(next.handles) ?? say("page-too-early"));
    }
  }

  function click(message) {
    if (mover || isBusy || isLost) return;
    if (screen.status.held && !act.discard()) return act.escape();
    mover = frame.ask.seat;
    early.open(frame);
    outcome = "";
    input.sentAt = performance.now();
    send({ ...message, seat: mover, version: frame.version });
    screen.picker = screen.basket = null;
    redraw();
  }

  function onLost() {
    if (isLost) return; // each failed redial says so again
    isLost = true;
    mover = review = null;
    early.follow({ afresh: true, events: [] });
    replay.hide();
    onHung(false);
  }

  function onHung(hasHung) {
    isHung = hasHung;
    if (isSaving && (isHung || isLost)) toast(say("page-cannot-save"), "refusal");
    isSaving = false;
    if (frame) isLost && !isBusy ? settle() : redraw();
  }

  function onMessage(message) {
    const wasLost = isLost;
    isLost = false;
    if (["save", "status", "refused"].includes(message.type)) isSaving = false;
    switch (message.type) {
      case "table":
      case "review":
        if (message.afresh && isBusy) animator.isHurried = true;
        queue.push(message);
        return isBusy || playQueue();
      case "status":
        if (message.proposal) outcome = "";
        else if (wasLost && screen.status?.proposal) outcome = say("page-request-lost");
        screen.status = message;
        takePicturesFrom(message.ruleset);
        return frame && redraw();
      case "refused":
        toast(message.reason, "refusal");
      // falls through
      case "stale":
        mover = null;
        return isBusy || settle();
      case "notice":
        act.resume(); // the past may have changed
        return toast(message.text);
      case "hint":
        if (advice?.ask.seat === message.seat) advice.move = message.move;
        return frame && redraw();
      case "outcome":
        return (outcome = message.text);
      case "loss": {
        const undo = () => ask({ type: "undo", version: message.version });
        return message.turns > 1 ? showLoss(message, undo) : undo();
      }
      case "again":
        screen.status.has_sequel = true;
        return review || moveOn(message.key); // whoever is watching the replay follows when they choose
      case "save":
        return download(message.text, screen.status.ruleset);
      case "gone":
        forgetTable(key);
        queue.length = 0;
        frame = null;
        curtain.notice(null);
        return fill(root, html("main.lobby", html("div.setup.paper", html("pre.gone", message.reason), html("a.button.primary", { href: LOBBY }, say("page-choose-game")))));
    }
  }

  async function playQueue() {
    isBusy = true;
    screen.picker = null;
    root.setAttribute("aria-busy", "true");
    try {
      while (queue.length) await show(queue.shift());
    } finally {
      isBusy = animator.isHurried = false;
      if (frame) settle();
    }
  }

  async function show(message) {
    const isLive = message.type === "table", isFirst = !frame, own = mover;
    if (isLive) [frame, mover] = [message, null];
    if (message.afresh || advice?.ask.seat !== message.ask?.seat || !message.ask?.sealed) advice = null; // another's sealed choice changes nothing
    early.follow(message);
    if (isLive === Boolean(review)) return; // the live game goes on behind a replay, and is caught up with later
    const { layout, events, view } = message;
    screen.awaited = [];
    curtain.withdraw();
    curtain.notice(message.is_open ? null : view.seat);
    if (!message.afresh) {
      const parting = events.findIndex(interrupts);
      if (!review) fill(screen.parts.prompt);
      if (isImpatient) animator.hurry();
      await animator.play(parting < 0 ? events : events.slice(0, parting), own);
      if (isImpatient) animator.isHurried = false; // what the others do is still shown
      early.isOpen = isImpatient = false;
      if (parting >= 0 && !review && screen.status.you.length) await betweenAdventures(screen.scene, events.slice(parting), view.campaign, layout ?? screen.scene.layout);
      if (parting >= 0) tell(screen.parts.story, screen.scene, events.slice(parting));
      if (view.result?.winners.length && animator.scale) confetti(["#ffc93c", "#ffffff", ...view.result.winners.map((seat) => screen.scene.seats.get(seat).colour)]);
    }
    if (layout) screen.setLayout(layout);
    if (message.afresh) catchUp(message);
    screen.scene.view = view;
    if (queue.length && animator.scale) screen.draw(); // otherwise it is drawn as it settles
    if (review && !isLive) Object.assign(review, { at: message.at, offered: message.eyes, isAwaited: false });
    else if (frame && Math.abs(frame.version - seen) >= SEEN_EVERY) send({ type: "seen", version: (seen = frame.version) });
    if (isFirst && !isKnownTable(key) && screen.status.you.length) await prologue(screen, events);
    if (isFirst) welcome();
  }

  function catchUp({ events, view }) {
    const { scene } = screen;
    scene.view = { turn: null };
    for (const event of events.slice(events.findLastIndex((each) => each.kind === "adventure") + 1)) noteEvent(scene, event);
    scene.view = view;
    tell(screen.parts.story, scene, events, { afresh: true });
  }

  function settle() {
    screen.awaited = review ? [] : frame.awaited;
    screen.picker = !review && frame.ask?.kind === "decide" ? new Picker(frame.ask) : null;
    frame.view.result ? forgetTable(key) : noteTable(key, screen);
    screen.picker?.keepAgain(screen.scene);
    screen.basket = Basket.for(frame.ask, screen.basket);
    if (review?.at >= frame.moves) review.isRunning = false;
    if (review?.isRunning && !review.isAwaited) act.review(review.at, 1);
    redraw();
    screen.revealTargets();
    if (!mover) early.isOpen = isImpatient = false;
    playEarlyClicks();
  }

  function redraw() {
    focus.keep(() => {
      const { parts } = screen;
      fill(parts.alerts, alerts(screen, { isLost, isHung, outcome }, act));
      if (review) replay.show(screen, review, frame.moves);
      if (isBusy) return;
      root.setAttribute("aria-busy", String(Boolean(mover)));
      screen.draw();
      if (!screen.picker) advice = null;
      markAdvice(root, advice);
      fill(parts.menu, menu(screen, frame, animator, act));
      if (review) fill(parts.prompt);
      else if (!mover) fill(parts.prompt, question(screen, frame.ask, act), adviceLine(advice, act));
      screen.holdDock();
      const { ask } = frame;
      if (ask?.kind === "look" && !review) curtain.offer(say("page-i-am", { player: nameOf(screen.scene, ask.seat) }), () => act.look(ask.seat));
      else curtain.withdraw();
    });
  }

  function welcome() {
    const { links, seats } = screen.status;
    const isNew = !isKnownTable(key);
    if (isNew && !frame.view.result && links?.some((link) => link.seats.some((seat) => !seats[seat].present))) invite(screen);
  }

  function moveOn(sequel) {
    noteTable(sequel, screen); // which also spares the host the invitations
    goToTable(sequel);
  }
}
