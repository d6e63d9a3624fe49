// A game that plays itself: the player's own, or the best that its deal allows.

import { respond } from "../game/feedback.js";
import { Gauges } from "../game/gauges.js";
import { mayMove } from "../shell/device.js";
import { el, fill, icon, setAttributes, setText } from "../shell/dom.js";
import { titled } from "../shell/navigation.js";
import { dotted, pressable } from "../shell/parts.js";
import { _, number, pgettext } from "../shell/words.js";
import { Table } from "../table/table.js";
import { lookBack } from "./record.js";
import { Stepper } from "./stepper.js";

/** @import { Frame, GameRecord, Wanted } from "./record.js" */
/** @typedef {GameRecord & {score: number}} Line */

const STEP_MS = 850;
const SPEEDS = [1, 2, 4];

/** @param {Wanted} wanted */
export function replayScreen(wanted) {
  return lookBack("replay", wanted, (/** @type {Line} */ line) => {
    const player = new Player(_("Replay"), line, "played");
    if (mayMove()) player.play();
    return player;
  });
}

/** @param {Wanted} wanted */
export function parGameScreen(wanted) {
  return lookBack("par_game", wanted, (/** @type {Line} */ line) => {
    const { scored, score } = line;
    const title = scored ? dotted(_("Best possible game"), number(score)) : _("A way to win");
    return new Player(title, line, "hint");
  });
}

class Player {
  #table = new Table();
  #caption = el("strong");
  #toggle = pressable({ class: "round toggle-play" }, () => this.#switch());
  #pace = pressable({ class: "chip pace" }, () => this.#setSpeed(this.#speed + 1));
  #speed = 0;
  #timer = 0;
  #shownAt = -1;
  #line;
  #mark;
  #gauges;
  #stepper;
  #stopListening;

  /** @param {string} title @param {Line} line @param {"played" | "hint"} mark how the next move is ringed */
  constructor(title, line, mark) {
    this.#line = line;
    this.#mark = mark;
    this.#gauges = new Gauges(line.scored);
    const stepper = new Stepper(line.frames, (frame, byHand) => this.#show(frame, byHand));
    this.#stepper = stepper;
    this.element = titled(
      title,
      this.#pace,
      this.#gauges.element,
      this.#table.element,
      el(
        "div",
        "transport",
        el("p", "caption", this.#caption, el("span", "muted", line.title)),
        stepper.slider,
        el(
          "div",
          "steering",
          stepper.first,
          stepper.previous,
          this.#toggle,
          stepper.next,
          stepper.last,
        ),
      ),
    );
    this.element.classList.add("looking-back", "replay");
    this.#stopListening = stepper.listen({ " ": () => this.#switch() });
    this.#setSpeed(0);
    stepper.go(0);
  }

  leave() {
    clearTimeout(this.#timer);
    this.#stopListening();
  }

  play() {
    const stepper = this.#stepper;
    if (stepper.at === stepper.end) stepper.go(0);
    const tick = () => {
      stepper.go(stepper.at + 1, false);
      if (stepper.at < stepper.end) this.play();
      else this.#pause();
    };
    this.#timer = setTimeout(tick, STEP_MS / (SPEEDS[this.#speed] ?? 1));
    this.#label("pause", _("Pause"));
  }

  #pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#label("play", pgettext("a replay", "Play"));
  }

  #switch() {
    if (this.#timer) this.#pause();
    else this.play();
  }

  /** @param {string} picture @param {string} label */
  #label(picture, label) {
    if (this.#toggle.title === label) return;
    setAttributes(this.#toggle, { "aria-label": label, title: label });
    fill(this.#toggle, icon(picture));
  }

  /** @param {number} index */
  #setSpeed(index) {
    this.#speed = index % SPEEDS.length;
    const times = `${number(SPEEDS[this.#speed] ?? 1)}×`;
    setText(this.#pace, times);
    this.#pace.ariaLabel = dotted(_("Speed"), times);
  }

  /** @param {Frame} frame @param {boolean} byHand */
  #show(frame, byHand) {
    const { at, end } = this.#stepper;
    const { position, move } = frame;
    if (byHand) this.#pause();
    const before = this.#table.position;
    const changes = this.#table.show(position, { [this.#mark]: move });
    if (before && changes && at === this.#shownAt + 1) {
      respond(this.#table, before, position, changes, this.#line.scored);
    }
    this.#shownAt = at;
    this.#gauges.show(at === end ? { ...position, score: this.#line.score } : position);
    setText(this.#caption, this.#stepper.caption(frame));
  }
}
