// The rules, the tools and the keys, in short.

import { el } from "../shell/dom.js";
import { openSheet } from "../shell/sheet.js";
import { _ } from "../shell/words.js";

/** @param {string[]} sentences */
const list = (...sentences) => el("ul", {}, ...sentences.map((sentence) => el("li", {}, sentence)));

export function showHelp() {
  openSheet(
    _("How to play"),
    el(
      "div",
      { class: "help", tabindex: 0, role: "region", "aria-label": _("Rules") },
      list(
        _("Clear every card. Tap an uncovered card that is one higher or lower than the pile."),
        _("Stuck? Draw a new card from the deck."),
        _("Cards that you play without drawing make a chain, and long chains score more."),
        _("Suits never matter, and king and ace are neighbours."),
      ),
      el("h3", {}, _("Tools")),
      list(
        _("Undo takes back a move, and Hint shows the best one."),
        _("Medals earn coins. Coins buy the other tools, and new looks in the shop."),
        _("If a hint would cost you your place on a leaderboard, you are asked first."),
      ),
      el("h3", {}, _("Keys")),
      list(
        _("The arrows move between the uncovered cards and the deck, and Enter plays."),
        _("A rank’s own key plays it: A, 2 to 9, 0 for ten, J, Q or K."),
        _("D draws, U undoes, H gives a hint, and S has a screen reader survey the table."),
      ),
    ),
  );
}
