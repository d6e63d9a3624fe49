// The offer of the puzzle that a lost game holds.

import { button, el, fill } from "../shell/dom.js";
import { go } from "../shell/navigation.js";
import { ask, report } from "../shell/server.js";
import { _ } from "../shell/words.js";

/** It stays hidden unless the server finds one. @param {string} game */
export function puzzleOffer(game) {
  const element = el("div", { class: "remarks", hidden: true });
  const open = () => go("puzzle", { game }).catch(report);
  ask("puzzle_offer", { game }, { repeat: true }).then(({ offer }) => {
    fill(element, offer && el("p", {}, offer), offer && button(_("Try it as a puzzle"), open));
    element.hidden = !offer;
  }, report);
  return element;
}
