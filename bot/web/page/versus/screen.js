// A live race with no cards: its lobby, its countdown, watching it, and its podium.

import { Clock } from "../game/clock.js";
import { button, el, fill, setText } from "../shell/dom.js";
import { go, rememberPlace, titled } from "../shell/navigation.js";
import { ask, report, serverTime } from "../shell/server.js";
import { _, number, pgettext } from "../shell/words.js";
import { sound } from "../sound/sound.js";
import { pulse } from "../table/motion.js";
import { Lanes } from "./lanes.js";
import { follow, lookAt } from "./races.js";

/** @import { Race } from "./races.js" */

/**
 * With no race named, the one that is on here, or else (and with `again`) a seat in the lobby.
 * @param {{race?: string, again?: boolean}} [wanted]
 */
export async function versusScreen(wanted = {}) {
  const race = wanted.race ? await lookAt(wanted.race) : await enter(wanted.again ?? false);
  return new VersusScreen(race, wanted);
}

/** @param {boolean} again @returns {Promise<Race>} */
async function enter(again) {
  return (await ask("versus", { again }, { repeat: true })).race;
}

class VersusScreen {
  #lanes = new Lanes();
  #note = el("p", { class: "race-note", role: "status" });
  #count = el("p", { class: "countdown", role: "timer" });
  #buttons = el("div", "buttons");
  #clock = new Clock(() => {});
  #offered = "";
  #timer = 0;
  #race;
  #wanted;
  #stop;

  /** @param {Race} race @param {{race?: string}} wanted kept up to date, for the way back here */
  constructor(race, wanted) {
    this.#race = race;
    this.#wanted = wanted;
    const parts = [this.#count, this.#note, this.#lanes.element, this.#buttons];
    this.element = titled(_("Versus"), this.#clock.element, ...parts);
    this.element.classList.add("versus");
    this.#stop = follow(() => this.#race.id, this.#show.bind(this));
    this.#show(race);
  }

  leave() {
    this.#stop();
    this.#clock.stop();
    clearTimeout(this.#timer);
    const { id, phase, you } = this.#race;
    if (you !== null && (phase === "lobby" || phase === "countdown")) {
      ask("versus_leave", { race: id }).catch(() => {});
    }
  }

  /** @param {Race} race */
  #show(race) {
    const before = this.#race;
    this.#race = race;
    this.#wanted.race = race.id;
    if (race.id !== before.id) rememberPlace();
    this.element.dataset.phase = race.phase;
    this.#lanes.show(race);
    const watching = race.you === null && (race.phase === "countdown" || race.phase === "racing");
    setText(this.#note, watching ? _("You are watching. Join the rematch.") : race.note);
    this.#clock.element.hidden = race.phase !== "racing";
    if (race.phase === "racing") this.#clock.show({ deadline: race.until, secondsLeft: null });
    else this.#clock.stop();
    this.#countDown();
    this.#offer(race);
    const began = race.phase === "racing" && before.id === race.id && before.phase !== "racing";
    if (began && race.you !== null) this.#openBoard();
  }

  #countDown() {
    clearTimeout(this.#timer);
    this.#count.hidden = this.#race.phase !== "countdown";
    const left = this.#race.until - serverTime();
    if (this.#count.hidden || left <= 0) return;
    const digit = number(Math.ceil(left / 1000));
    if (digit !== this.#count.textContent) {
      setText(this.#count, digit);
      pulse(this.#count, 1.3);
      sound("tick");
    }
    this.#timer = setTimeout(() => this.#countDown(), (left % 1000) + 1);
  }

  /** The button is replaced only when it changes, so that it keeps the focus. @param {Race} race */
  #offer(race) {
    const [label, press] = this.#wayOn(race) ?? [""];
    if (label === this.#offered) return;
    this.#offered = label;
    fill(this.#buttons, press && button(label, press, { kind: "primary" }));
  }

  /** @param {Race} race @returns {[string, () => unknown] | null} */
  #wayOn({ phase, you, start, racers }) {
    const show = this.#show.bind(this);
    const again = () => enter(true).then(show, report);
    const begin = () => ask("versus_start", { race: this.#race.id }, { repeat: true });
    if (phase === "over") return [_("Rematch"), again];
    if (phase === "called_off") return [_("New race"), again];
    if (you === null) return phase === "lobby" ? [pgettext("button", "Join"), again] : null;
    if (phase === "lobby") return [start, () => begin().then(({ race }) => show(race), report)];
    const playing = phase === "racing" && !racers[you]?.done;
    return playing ? [_("My board"), () => this.#openBoard()] : null;
  }

  #openBoard() {
    ask("versus_board", { race: this.#race.id }, { repeat: true })
      .then(({ view }) => view && this.element.isConnected && go("game", { game: view.game, view }))
      .catch(report);
  }
}
