// What a command will do to the table, as far as the face-up cards tell.

import { afterDraw, afterPlay, FACE_DOWN, fits } from "../table/position.js";

/** @import { Position } from "../table/position.js" */
/** @import { Command } from "./view.js" */
/**
 * @typedef {object} Forecast
 * @property {Position} position
 * @property {string[]} revealed the next cards of the deck, where they are known
 * @property {Position[]} undoable the positions before each of the latest cards played
 */

/**
 * @param {Forecast} state @param {Command} command
 * @returns {Forecast | "illegal" | "unknown"} "unknown" if only the server can say
 */
export function forecast({ position, revealed, undoable }, { verb, place = 0 }) {
  if (verb === "play") {
    if (!fits(position, place)) return "illegal";
    return { position: afterPlay(position, place), revealed, undoable: [...undoable, position] };
  }
  if (verb === "draw") {
    if (position.deck === 0 || position.held.length === 0) return "illegal";
    const [next = FACE_DOWN, ...later] = revealed;
    // Taking back a draw can cost a rank or a prize, so that is left to the server.
    return { position: afterDraw(position, next), revealed: later, undoable: [] };
  }
  const before = verb === "undo" && undoable.at(-1);
  return before ? { position: before, revealed, undoable: undoable.slice(0, -1) } : "unknown";
}
