// Taps that the server has not confirmed, kept in the browser so that a reload does not lose them.

/** @import { Forecast } from "./forecast.js" */
/** @import { Command, View } from "./view.js" */
/** @typedef {{view: View, undoable: Forecast["undoable"], commands: Command[]}} Unsaved */

const KEY = "threepeaks.unsaved";

// A browser that blocks storage throws at the mention of it. There the page asks before it closes.
let unkept = false;
addEventListener("beforeunload", (event) => unkept && event.preventDefault());

/** @param {Unsaved | null} unsaved */
export function keep(unsaved) {
  try {
    if (unsaved) localStorage.setItem(KEY, JSON.stringify(unsaved));
    else localStorage.removeItem(KEY);
  } catch {
    unkept = unsaved !== null;
  }
}

/** @returns {Unsaved | null} */
export function kept() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}
