// A page of any board: its rows, the player's own, and the way to other pages.

import { el, icon } from "../shell/dom.js";
import { dotted, drawing, pressable } from "../shell/parts.js";
import { _, number } from "../shell/words.js";

/**
 * @typedef {object} Row
 * @property {string} name
 * @property {number | null} rank
 * @property {boolean} crowned
 * @property {string | null} section the heading of those with no rank
 * @property {string[]} facts the weightiest first
 * @property {boolean} master
 * @property {boolean} own
 */
/**
 * @typedef {object} Page
 * @property {number} page from 0
 * @property {number} pages
 * @property {Row[]} rows
 * @property {Row | null} own
 */

const PODIUM = 3;

/** @param {Page} board */
export function rows({ rows }) {
  if (rows.length === 0) return [empty(_("Nobody is on this leaderboard yet."))];
  return [...new Set(rows.map(({ section }) => section))].flatMap((section) => [
    section && el("h2", {}, section),
    el("ul", "bare", ...rows.filter((each) => each.section === section).map(row)),
  ]);
}

/** @param {Page} board */
export function ownPlace({ own, rows }) {
  if (own) return el("ul", { class: "bare", "aria-label": _("Your place") }, row(own));
  return rows.length > 0 && el("p", "muted", _("You are not on this leaderboard."));
}

/** @param {Row} standing */
function row({ name, rank, crowned, facts: [first, ...rest], master, own }) {
  return el(
    "li",
    { class: "standing", "aria-current": own && "true" },
    el(
      "span",
      `position ${rank && rank <= PODIUM ? "podium" : ""}`,
      crowned && drawing("crown", "crown"),
      rank ? number(rank) : "–",
    ),
    el("bdi", {}, name),
    el("strong", {}, first),
    el("small", {}, dotted(master && _("🏔️ Grand Master"), ...rest)),
  );
}

/** @param {Page} board */
export function pageNumber({ page, pages }) {
  return `${number(page + 1)} / ${number(pages)}`;
}

/** @param {Page} board @param {(page: number) => unknown} turn */
export function pager(board, turn) {
  if (board.pages === 1) return null;
  /** @param {string} picture @param {string} label @param {number} page */
  const step = (picture, label, page) => {
    const exists = page >= 0 && page < board.pages;
    return pressable(
      {
        class: "round",
        "data-key": picture,
        "aria-label": label,
        "aria-disabled": String(!exists),
      },
      () => exists && turn(page),
      icon(picture),
    );
  };
  return el(
    "div",
    "pager",
    step("back", _("Previous page"), board.page - 1),
    pageNumber(board),
    step("forward", _("Next page"), board.page + 1),
  );
}

/** @param {string} text */
export function empty(text) {
  return el("div", "empty", icon("trophy"), el("p", {}, text));
}
