// One game's taps, shown at once and confirmed later.
//
// What is shown is always the server's last view with the unanswered commands played on it. Each
// command names the revision that it expects, so the server can take none twice or out of order.

import { RequestError } from "../connection/errors.js";
import { toast } from "../shell/notices.js";
import { ask, noAnswer, report, socket } from "../shell/server.js";
import { _ } from "../shell/words.js";
import { FACE_DOWN } from "../table/position.js";
import { forecast } from "./forecast.js";
import { keep, kept } from "./unsaved.js";

/** @import { Forecast } from "./forecast.js" */
/** @import { Command, Reply, View } from "./view.js" */
/** @typedef {{command: Command, state: "unsent" | "sent" | "in doubt"}} Entry */
/**
 * @typedef {object} Listener
 * @property {(view: View, shown: Forecast, settled: boolean) => void} show
 * @property {(command: Command) => void} illegal
 * @property {(reason: string) => void} refused
 * @property {(command: Command, reply: Reply) => void} answered
 */

const PATIENT = { patient: true };

/** Sends the taps that the page held when it was last closed. Resolves with a game of theirs. */
export async function sendUnsaved() {
  return (await Promise.all(kept().map(send))).find(Boolean);
}

/** @param {import("./unsaved.js").Unsaved} unsaved */
async function send(unsaved) {
  let refusal = "";
  /** @type {Queue} */
  const queue = await new Promise((resolve) => {
    const sending = new Queue(unsaved.view, {
      show: (_view, _shown, settled) => settled && resolve(sending),
      illegal: () => {},
      refused: (reason) => {
        refusal = reason;
      },
      answered: () => {},
    });
    sending.restore(unsaved);
  });
  queue.close();
  if (refusal) toast(`${_("Your last moves were not saved.")} ${refusal}`);
  return refusal ? null : unsaved.view.game;
}

export class Queue {
  /** @type {Entry[]} */
  #entries = [];
  /** @type {Forecast["undoable"]} */
  #undoable = [];
  /** The server may know more than the view, so nothing is sent until it has been asked. */
  #behind = false;
  #looking = false;
  #refreshes = 0;
  /** The table is about to change in a way that the player can't see yet. */
  #blind = false;
  #isKept = false;
  #shownUndoable = 0;
  /** @type {Listener | null} */
  #listener;
  #subscriptions;

  /** @param {View} view @param {Listener} listener */
  constructor(view, listener) {
    this.view = view;
    this.#listener = listener;
    this.#subscriptions = [
      socket.on("welcome", () => this.refresh()),
      socket.on("game_changed", ({ game }) => game === view.game && this.refresh()),
    ];
  }

  /**
   * A tap does only what the player saw that it would. So none waits behind a card that has yet to
   * turn over, and one that only the server can answer is not kept for when it is back.
   * @param {Command} command
   */
  add(command) {
    const isMove = ["play", "draw"].includes(command.verb) || this.#canUndo(command);
    if (this.#blind || !(isMove || socket.answering)) {
      if (!socket.answering) this.#listener?.refused(noAnswer());
      return;
    }
    this.#entries.push({ command, state: "unsent" });
    this.advance();
  }

  /** @param {Command} command */
  #canUndo({ verb }) {
    return verb === "undo" && this.#shownUndoable > 0;
  }

  /** Takes over taps that may or may not have arrived. @param {import("./unsaved.js").Unsaved} unsaved */
  restore({ undoable, commands }) {
    this.#undoable = undoable;
    this.#entries = commands.map((command) => ({ command, state: "in doubt" }));
    this.refresh();
  }

  refresh() {
    this.#refreshes++;
    this.#behind = true;
    this.advance();
  }

  /** Stops showing. Taps already made are still delivered. */
  close() {
    this.#listener = null;
    this.advance();
  }

  /** Plays the entries on the view, sends those that can go, and shows the result. */
  advance() {
    if (this.#behind && !this.#entries.some(({ state }) => state === "sent")) void this.#look();
    let shown = this.#confirmed();
    let revision = this.view.revision;
    this.#blind = false;
    for (const entry of [...this.#entries]) {
      const next = forecast(shown, entry.command);
      this.#blind = next === "unknown" || (next !== "illegal" && next.position.pile === FACE_DOWN);
      if (next === "illegal") {
        if (entry.state !== "unsent") break;
        this.#entries.splice(this.#entries.indexOf(entry), 1);
        this.#listener?.illegal(entry.command);
        continue;
      }
      if (entry.state === "unsent" && socket.online && !this.#behind)
        this.#send(entry, revision, shown.position);
      if (next === "unknown") break;
      shown = next;
      revision++;
    }
    const settled = this.#entries.length === 0;
    this.#shownUndoable = shown.undoable.length;
    if (this.#isKept || !settled) {
      const commands = this.#entries.map(({ command }) => command);
      const unsaved = { view: this.view, undoable: this.#undoable, commands };
      keep(this.view.game, settled ? null : unsaved);
      this.#isKept = !settled;
    }
    this.#listener?.show(this.view, shown, settled);
    if (settled && !this.#listener) for (const stop of this.#subscriptions) stop();
  }

  /** @returns {Forecast} */
  #confirmed() {
    const { position, revealed } = this.view;
    return { position, revealed, undoable: this.#undoable };
  }

  /** @param {Entry} entry @param {number} revision @param {Forecast["position"]} position */
  #send(entry, revision, position) {
    entry.state = "sent";
    const held = position.held.reduce((bits, place) => bits | (1n << BigInt(place)), 0n);
    const seen = { revision, held: String(held), deck: position.deck };
    ask("act", { game: this.view.game, ...seen, ...entry.command }, PATIENT).then(
      (reply) => this.#answered(entry, reply),
      (error) => this.#failed(entry, error),
    );
  }

  /** @param {Entry} entry @param {Reply} reply */
  #answered(entry, reply) {
    const awaited = this.#entries[0] === entry; // Else it was dropped with an earlier refusal.
    const done = awaited && !reply.refusal && !reply.question;
    const next = done ? forecast(this.#confirmed(), entry.command) : "unknown";
    this.#adopt(reply.view, typeof next === "object" ? next.undoable : []);
    if (awaited) this.#entries = done ? this.#entries.slice(1) : [];
    this.advance();
    if (awaited && reply.refusal) this.#listener?.refused(reply.refusal);
    else if (awaited) this.#listener?.answered(entry.command, reply);
  }

  /** @param {Entry} entry @param {unknown} error */
  #failed(entry, error) {
    if (!this.#entries.includes(entry)) return;
    this.#behind = true;
    if (isDropped(error)) {
      entry.state = "in doubt";
    } else {
      this.#giveUp(error);
    }
    this.advance();
  }

  /** @param {unknown} error */
  #giveUp(error) {
    this.#entries = [];
    if (this.#listener && error instanceof RequestError) this.#listener.refused(error.message);
    else report(error);
  }

  async #look() {
    if (this.#looking || !socket.online) return;
    this.#looking = true;
    const refreshes = this.#refreshes;
    try {
      const { view } = await ask("act", { game: this.view.game, verb: "look" }, PATIENT);
      this.#resume(view);
    } catch (error) {
      if (!isDropped(error)) this.#giveUp(error);
    } finally {
      this.#looking = false;
    }
    this.#behind = !socket.online || refreshes !== this.#refreshes;
    this.advance();
  }

  /** Keeps the taps that the server has not had, if it got to `view` by the others. @param {View} view */
  #resume(view) {
    const count = view.revision - this.view.revision;
    const arrived = this.#entries.slice(0, count).filter(({ state }) => state === "in doubt");
    if (arrived.length === count && leadTo(this.#confirmed(), arrived, view)) {
      this.#entries = this.#entries
        .slice(count)
        .map(({ command }) => ({ command, state: "unsent" }));
    } else if (this.#entries.splice(0).length > 0) {
      this.#listener?.refused(_("This game has moved on elsewhere. Here it is as it stands."));
    }
    this.#adopt(view, []);
  }

  /** @param {View} view @param {Forecast["undoable"]} undoable if the view is a later one */
  #adopt(view, undoable) {
    if (view.revision !== this.view.revision) this.#undoable = undoable;
    this.view = view;
  }
}

/** @param {Forecast} state @param {Entry[]} entries @param {View} view */
function leadTo(state, entries, { position }) {
  let reached = state;
  for (const { command } of entries) {
    const next = forecast(reached, command);
    if (typeof next === "string") return next === "unknown";
    reached = next;
  }
  const { deck, held } = reached.position;
  return deck === position.deck && `${held}` === `${position.held}`;
}

/** @param {unknown} error */
function isDropped(error) {
  return error instanceof RequestError && error.code === "dropped";
}
