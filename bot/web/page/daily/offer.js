// What a player is told before a daily's one attempt is spent, and the way to earlier dates.

import { deal, resume } from "../game/dealing.js";
import { button, el } from "../shell/dom.js";
import { go } from "../shell/navigation.js";
import { isAlone, report } from "../shell/server.js";
import { openSheet } from "../shell/sheet.js";
import { _, spoken } from "../shell/words.js";

/** @import { Unfinished } from "../game/view.js" */

/** @typedef {{done: boolean, review: {game: string, label: string} | null}} Daily */

/**
 * @param {string} today @param {Daily} daily
 * @param {Unfinished[]} earlier attempts that can still be finished
 */
export function offerDaily(today, { done, review }, earlier) {
  const posted = _("Your result, with no cards in it, may be posted where you opened the game.");
  const open = () => deal({ mode: "daily" });
  const label = _("An earlier date");
  const date = el("input", { class: "entry", type: "date", max: today, "aria-label": label });
  const byDate = () => (date.value ? deal({ mode: "daily", day: date.value }) : date.focus());
  openSheet(
    _("Daily · {date}", { date: spoken(today) }),
    el("p", {}, _("Everyone gets the same deal, and one try at it.")),
    !(done || isAlone()) && el("p", "muted", posted),
    button(done ? _("See result") : _("Today’s deal"), open, { kind: "primary", icon: "play" }),
    review && button(review.label, () => go("review", { game: review.game }).catch(report)),
    ...earlier.map(({ game, title }) =>
      button(_("Continue: {title}", { title }), () => resume(game)),
    ),
    el("p", { class: "muted", "aria-hidden": "true" }, label),
    el("div", "buttons", date, button(_("Open"), byDate)),
  );
}
