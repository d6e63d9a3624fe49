// The screen on which a puzzle is solved. The server judges each move, and says what follows it.

import { complainOfMisfit, dropComplaint, respond } from "../game/feedback.js";
import { showHelp } from "../game/help.js";
import { keepingFocus, keysFor } from "../game/keyboard.js";
import { mayMove } from "../shell/device.js";
import { el, fill, iconButton } from "../shell/dom.js";
import { applyLook } from "../shell/look.js";
import { rememberPlace, titled } from "../shell/navigation.js";
import { toast } from "../shell/notices.js";
import { ask, report } from "../shell/server.js";
import { showSky } from "../shell/sky.js";
import { _, listed } from "../shell/words.js";
import { sound } from "../sound/sound.js";
import { cardFace, cardName } from "../table/card.js";
import { shake } from "../table/motion.js";
import { afterDraw, afterPlay, DRAW, FACE_DOWN, fits } from "../table/position.js";
import { Table } from "../table/table.js";
import { outcome } from "./outcome.js";

/** @import { Look } from "../shell/look.js" */
/** @import { Position } from "../table/position.js" */
/** @typedef {{position: Position, deck: string[]}} Frame */
/** @typedef {{puzzle?: string, after?: string, game?: string, theme?: string}} Wanted */
/**
 * @typedef {object} View
 * @property {string} puzzle
 * @property {number} revision
 * @property {string} title
 * @property {Look} look
 * @property {"choosing" | "solved" | "failed" | "solution"} phase
 * @property {Frame[]} line before each of the moves that led here, and after the last
 * @property {Frame} resting what to look at once they have been played
 * @property {number | null} outline
 * @property {number | null} played
 * @property {string | null} headline
 * @property {string} story
 * @property {string | null} idea
 * @property {string} stakes
 * @property {boolean} shareable
 * @property {{key: string, name: string, tip: string}[]} themes
 */
/** @typedef {{view: View, refusal: string | null}} Reply */

const STEP_MS = { choosing: 320, solved: 240, failed: 420, solution: 750 };
/** How long the cleared table is left, before it goes back to where the idea can be seen. */
const CLEARED_MS = 1300;
/** The second half of a double tap must not make the next choice. */
const SECOND_TAP_MS = 450;

/** @param {Wanted} wanted It is changed to name the puzzle, for coming back. */
export default async function puzzleScreen(wanted) {
  /** @type {Reply} */
  const { view, refusal } = await ask("puzzle", wanted, { repeat: true });
  wanted.puzzle = view.puzzle;
  if (refusal) toast(refusal);
  return new PuzzleScreen(view);
}

class PuzzleScreen {
  #table = new Table((move) => this.#tap(move));
  #draws = el("div", { class: "draws", role: "img" });
  #words = el("div", { class: "panel outcome" });
  #keys = keysFor(this.#table, this.#tap.bind(this), () => {});
  #view;
  #turn = 0;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    const help = iconButton("help", _("How to play"), showHelp);
    this.element = titled(view.title, help, this.#table.element, this.#draws, this.#words);
    this.element.classList.add("puzzle");
    applyLook(view.look);
    void showSky(view.look.backdrop ?? "dusk");
    document.addEventListener("keydown", this.#keys);
    this.#say();
    this.#rest();
    sound("deal");
    rememberPlace();
  }

  leave() {
    this.#turn++;
    document.removeEventListener("keydown", this.#keys);
  }

  /** @param {number} move */
  #tap(move) {
    const { phase, resting } = this.#view;
    if (this.element.ariaBusy || phase !== "choosing") return;
    dropComplaint();
    const [drawn = FACE_DOWN, ...later] = resting.deck;
    if (move === DRAW ? drawn === FACE_DOWN : !fits(resting.position, move)) {
      sound("refuse");
      shake(this.#table.elementOf(move));
      if (move !== DRAW) complainOfMisfit();
      return;
    }
    this.#show(
      move === DRAW
        ? { position: afterDraw(resting.position, drawn), deck: later }
        : { position: afterPlay(resting.position, move), deck: resting.deck },
      true,
    );
    void this.#send({ move });
  }

  /** @param {{move: number} | {wish: string}} command */
  async #send(command) {
    const turn = ++this.#turn;
    const { puzzle, revision } = this.#view;
    this.element.ariaBusy = "true";
    const settled = pause(SECOND_TAP_MS);
    /** @type {Reply | undefined} */
    const reply = await ask("solve", { puzzle, revision, ...command }, { repeat: true }).catch(
      report,
    );
    if (turn !== this.#turn) return;
    this.#view = reply?.view ?? this.#view;
    this.#say();
    if (reply?.refusal) toast(reply.refusal);
    else if (reply) await this.#play("move" in command ? 2 : 0, turn);
    if (turn !== this.#turn) return;
    this.#rest();
    await settled;
    if (turn === this.#turn) this.element.ariaBusy = null;
  }

  /** Plays the line on the table. @param {number} shown how many of its frames have been @param {number} turn */
  async #play(shown, turn) {
    const { line, phase } = this.#view;
    if (phase === "failed") sound("loss");
    if (!mayMove()) return;
    for (const [index, frame] of line.slice(shown).entries()) {
      if (shown + index > 0) await pause(STEP_MS[phase]);
      if (turn !== this.#turn) return;
      this.#show(frame, shown + index > 0 && phase !== "solution");
    }
    if (phase === "solved" || phase === "solution") await pause(CLEARED_MS);
  }

  #say() {
    const wish = (/** @type {string} */ wish) => this.#send({ wish });
    this.element.dataset.phase = this.#view.phase;
    outcome(this.#words, this.#view, wish);
  }

  #rest() {
    const { resting, outline, played, phase } = this.#view;
    this.#show(resting, false, { hint: outline, played, compass: phase === "choosing" });
  }

  /** @param {Frame} frame @param {boolean} aloud @param {import("../table/table.js").Marks} [marks] */
  #show({ position, deck }, aloud, marks = {}) {
    keepingFocus(this.#table, () => {
      const before = this.#table.position;
      const changes = this.#table.show(position, marks);
      if (aloud && before && changes) respond(this.#table, before, position, changes, false);
    });
    const caption = el("span", "caption", _("Next draws"));
    fill(this.#draws, el("div", {}, ...deck.map(cardFace)), caption);
    this.#draws.hidden = deck.length === 0;
    this.#draws.ariaLabel = _("Next in the deck: {cards}.", { cards: listed(deck.map(cardName)) });
  }
}

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
