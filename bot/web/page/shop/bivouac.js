// The one thing in the shop that is used up.

import { button, el } from "../shell/dom.js";
import { drawing, panel } from "../shell/parts.js";
import { _ } from "../shell/words.js";

/** @typedef {{held: number, most: number, price: number, about: string[]}} Bivouacs */

/** @param {Bivouacs} bivouacs @param {number} coins @param {() => unknown} buy */
export function bivouacPanel({ held, most, price, about }, coins, buy) {
  const tents = Array.from({ length: most }, (_each, slot) =>
    drawing("tent", slot < held ? "tent" : "tent missing"),
  );
  const offer = button(_("Buy one"), buy, { kind: "primary", price, coins });
  offer.dataset.key = "bivouac";
  offer.disabled = held >= most;
  return panel(
    _("Streak saver"),
    el("p", { class: "muted", role: "status" }, about.join(" ")),
    el("div", "camp", ...tents, offer),
  );
}
