// Taps that the server has not confirmed, kept in the browser so that a reload does not lose them.

/** @import { Forecast } from "./forecast.js" */
/** @import { Command, View } from "./view.js" */
/** @typedef {{view: View, undoable: Forecast["undoable"], commands: Command[]}} Unsaved */

// Each game has a key of its own, since two tabs can hold two games.
const PREFIX = "threepeaks.unsaved.";

// A browser that blocks storage throws at the mention of it. There the page asks before it closes.
let unkept = false;
addEventListener("beforeunload", (event) => unkept && event.preventDefault());

/** @param {View["game"]} game @param {Unsaved | null} unsaved */
export function keep(game, unsaved) {
  try {
    if (unsaved) localStorage.setItem(PREFIX + game, JSON.stringify(unsaved));
    else localStorage.removeItem(PREFIX + game);
  } catch {
    unkept = unsaved !== null;
  }
}

/** @returns {Unsaved[]} */
export function kept() {
  try {
    const own = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return own.map(([, text]) => JSON.parse(text));
  } catch {
    return [];
  }
}
