// The screen on which a game is played.

import { mayMove } from "../shell/device.js";
import { el, fill, iconButton } from "../shell/dom.js";
import { applyLook } from "../shell/look.js";
import { announce, toast } from "../shell/notices.js";
import { ask } from "../shell/server.js";
import { agree, closeSheets } from "../shell/sheet.js";
import { hourAt, showSky } from "../shell/sky.js";
import { _ } from "../shell/words.js";
import { sound } from "../sound/sound.js";
import { aboutPile } from "../table/describe.js";
import { pulse, shake } from "../table/motion.js";
import { DRAW, FACE_DOWN, progress } from "../table/position.js";
import { Table } from "../table/table.js";
import { rivalsOf } from "../versus/lanes.js";
import { Clock } from "./clock.js";
import { showEnding } from "./ending.js";
import { complainOfMisfit, dropComplaint, respond } from "./feedback.js";
import { coinChip, Gauges } from "./gauges.js";
import { showHelp } from "./help.js";
import { keepingFocus, keysFor } from "./keyboard.js";
import { showMenu } from "./menu.js";
import { Queue } from "./queue.js";
import { Tools } from "./tools.js";

/** @import { Forecast } from "./forecast.js" */
/** @import { Command, Reply, View } from "./view.js" */

/** How long the table is left to be looked at before the result covers it. */
const CELEBRATION_MS = 1700;
const PAUSE_MS = 600;

/** @param {{game: string, view?: View}} wanted */
export async function gameScreen(wanted) {
  const look = { game: wanted.game, verb: "look" };
  const view = wanted.view ?? (await ask("act", look, { repeat: true })).view;
  wanted.view = undefined; // Coming back from another screen must ask afresh.
  return new GameScreen(view);
}

class GameScreen {
  #note = el("div", { class: "note", role: "status" });
  #purse = el("div", "purse");
  #table = new Table((move) => this.#tap(move));
  #clock = new Clock(() => this.#queue.refresh());
  #keys = keysFor(this.#table, this.#tap.bind(this), (command) => this.#queue.add(command));
  #tools = new Tools({
    command: (command) => this.#queue.add(command),
    showResult: () => this.#showResult(),
  });
  #gauges;
  #queue;
  #rivals;
  /** @type {View | null} */
  #shown = null;
  #resultTimer = 0;

  /** @param {View} view */
  constructor(view) {
    this.#gauges = new Gauges(view.scored);
    this.#rivals = view.race ? rivalsOf(view.race) : null;
    fill(this.#note, this.#rivals?.element);
    if (view.race) this.#note.removeAttribute("role"); // Or every rival's move would be read out.
    this.#queue = new Queue(view, {
      show: (latest, forecast, settled) =>
        keepingFocus(this.#table, () => this.#show(latest, forecast, settled)),
      illegal: (command) => this.#refuseTap(command),
      refused: (reason) => {
        sound("refuse");
        toast(reason);
      },
      answered: (command, reply) => this.#answered(command, reply),
    });
    const giveUp = () => this.#queue.add({ verb: "finish" });
    this.element = el(
      "section",
      "game",
      iconButton("menu", _("Menu"), () => showMenu(this.#queue.view, giveUp)),
      el("h1", {}, view.title),
      el("div", "ask", iconButton("help", _("How to play"), showHelp)),
      this.#purse,
      this.#gauges.element,
      this.#table.element,
      this.#note,
      this.#tools.element,
    );
    document.addEventListener("keydown", this.#keys);
    this.#queue.advance();
    if (!view.outcome) sound("deal");
  }

  leave() {
    document.removeEventListener("keydown", this.#keys);
    clearTimeout(this.#resultTimer);
    this.#clock.stop();
    this.#rivals?.stop();
    this.#queue.close();
  }

  /** @param {number} move */
  #tap(move) {
    if (this.#queue.view.outcome) return;
    dropComplaint();
    this.#queue.add(move === DRAW ? { verb: "draw" } : { verb: "play", place: move });
  }

  /** @param {View} view @param {Forecast} forecast @param {boolean} settled */
  #show(view, { position, revealed, undoable }, settled) {
    const before = this.#table.position;
    const current = settled || position === view.position;
    const changes = this.#table.show(position, {
      hint: current ? view.hint : null,
      compass: view.compass && !view.outcome,
      revealed,
    });
    if (before && changes) respond(this.#table, before, position, changes, view.scored);
    this.#gauges.show({ ...position, score: view.outcome?.score ?? position.score });
    this.#tools.show(view, undoable.length > 0);
    void showSky(view.look.backdrop ?? hourAt(progress(position)));
    const note = current || view.hint === null ? view.note : null;
    if (!this.#rivals && this.#note.textContent !== (note ?? "")) {
      fill(this.#note, note && el("p", {}, note));
    }
    if (view !== this.#shown) this.#follow(view, this.#shown);
  }

  /** What changes only with the server's word. @param {View} view @param {View | null} before */
  #follow(view, before) {
    this.#shown = view;
    applyLook(view.look);
    if (view.secondsLeft !== null) {
      if (!before) fill(this.#purse, this.#clock.element);
      this.#clock.show(view);
    } else if (view.coins !== null && view.coins !== before?.coins) {
      fill(this.#purse, coinChip(view.coins));
      if (before) pulse(this.#purse, 1.2);
    }
    if (before && !before.assistance && view.assistance) toast(view.assistance);
    if (view.outcome && !before?.outcome) {
      const wait = view.outcome.won && mayMove() ? CELEBRATION_MS : PAUSE_MS;
      if (before && !view.outcome.won) sound("loss");
      this.#resultTimer = setTimeout(() => this.#showResult(), before ? wait : PAUSE_MS / 2);
    }
  }

  #showResult() {
    const { view } = this.#queue;
    clearTimeout(this.#resultTimer);
    closeSheets();
    if (view.outcome) showEnding(view, view.outcome);
  }

  /** @param {Command} command */
  #refuseTap({ place = DRAW }) {
    sound("refuse");
    shake(this.#table.elementOf(place));
    if (place === DRAW) return announce(_("The deck is empty."));
    pulse(this.#table.tray.takes, 1.3);
    complainOfMisfit();
    announce(aboutPile(this.#table.position?.pile ?? FACE_DOWN));
  }

  /** @param {Command} command @param {Reply} reply */
  async #answered(command, { question }) {
    if (question) {
      const danger = command.verb === "finish";
      const { revision } = this.#queue.view;
      if (!(await agree({ ...question, no: _("Keep playing"), danger }))) return;
      // What they agreed to was true of the table as it stood then.
      this.#queue.add({ ...command, confirmed: revision === this.#queue.view.revision });
    } else if (command.verb === "hint" || command.verb === "goggles") {
      sound("tool");
    } else if (command.verb === "start") {
      sound("deal");
    }
  }
}
