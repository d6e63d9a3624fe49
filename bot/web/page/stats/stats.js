// The player's own figures, and the way back into their last games.

import { resume } from "../game/dealing.js";
import { progressPanel } from "../puzzles/progress.js";
import { el, icon, iconButton } from "../shell/dom.js";
import { go, titled } from "../shell/navigation.js";
import {
  dotted,
  drawing,
  medalIcon,
  panel,
  percent,
  pressable,
  shareBar,
  styled,
} from "../shell/parts.js";
import { ask, report } from "../shell/server.js";
import { _, listed, number } from "../shell/words.js";

/** @import { Medal } from "../shell/parts.js" */
/** @typedef {{name: string, share: number, games: string, wins: string}} Tally */
/** @typedef {{title: string, average: string, values: number[]}} Accuracy */
/** @typedef {{number: number, won: boolean | null, medal: Medal | null, facts: string[]}} Day */
/** @typedef {{title: string, span: string, weekdays: string[], days: Day[]}} Calendar */
/**
 * @typedef {object} Finished
 * @property {string} game
 * @property {string} title
 * @property {boolean} won
 * @property {Medal | null} medal
 * @property {string[]} facts
 * @property {boolean} reviewable
 */
/**
 * @typedef {object} Figures
 * @property {number | null} bestScore
 * @property {number} longestChain
 * @property {number} streak
 * @property {number} bestStreak
 * @property {number | null} bestRace at the live table
 * @property {number} stars
 * @property {[Medal, number][]} medals
 * @property {Tally[]} tallies
 * @property {Accuracy | null} accuracy
 * @property {Calendar} calendar
 * @property {Finished[]} latest
 * @property {import("../puzzles/progress.js").Progress | null} puzzles
 */

export default async function statisticsScreen() {
  /** @type {Figures} */
  const figures = await ask("statistics", {}, { repeat: true });
  const { tallies, accuracy, latest } = figures;
  const puzzles = figures.puzzles && progressPanel(figures.puzzles);
  const nothing = el("div", "empty", icon("mountain"), _("You have not finished a game yet."));
  const panels = el(
    "div",
    "panels",
    panel(_("Your last games"), el("ul", "bare latest", ...latest.map(finished))),
    tallies.length > 0 && panel(_("Wins"), ...tallies.map(tally)),
    accuracy && accuracyChart(accuracy),
    latest.length > 0 && puzzles,
    calendar(figures.calendar),
  );
  const element = titled(
    _("Statistics"),
    null,
    ...(latest.length > 0 ? [records(figures), panels] : [puzzles ?? nothing]),
  );
  element.classList.add("statistics");
  return { element };
}

/** @param {Figures} figures */
function records({ bestScore, longestChain, streak, bestStreak, bestRace, stars, medals }) {
  /** @type {[Element, string, number | null][]} */
  const all = [
    [icon("trophy"), _("Best score"), bestScore],
    [icon("flame"), _("Longest chain"), longestChain],
    [icon("stopwatch"), _("Best race"), bestRace],
    [icon("sun"), _("Daily streak"), streak],
    [drawing("crown"), _("Best streak"), bestStreak],
    [icon("star"), _("Campaign"), stars],
  ];
  for (const [{ key, name }, count] of medals)
    all.push([icon("medal", `icon ${key}`), name, count]);
  const tiles = all.map(([picture, name, value]) =>
    el("div", {}, el("dt", {}, name), el("dd", {}, picture, value === null ? "–" : number(value))),
  );
  return el("dl", "records", ...tiles);
}

/** @param {Finished} game */
function finished({ game, title, won, medal, facts, reviewable }) {
  /** @param {string} screen @param {string} picture @param {string} name */
  const lookBack = (screen, picture, name) =>
    reviewable &&
    iconButton(picture, dotted(name, title), () => go(screen, { game }).catch(report));
  return el(
    "li",
    {},
    pressable(
      { class: "played" },
      () => resume(game),
      medal ? medalIcon(medal) : won ? icon("flag") : drawing("cloud"),
      el("strong", {}, title),
      el("small", "muted", dotted(...facts)),
    ),
    lookBack("review", "chart", _("Review")),
    lookBack("replay", "play", _("Replay")),
  );
}

/** @param {Tally} tally */
function tally({ name, share, games, wins }) {
  const heading = el("p", {}, el("strong", {}, name), el("span", "muted", games));
  return el("div", "tally", heading, shareBar(share), el("p", "muted", wins));
}

/** @param {Accuracy} accuracy */
function accuracyChart({ title, average, values }) {
  const label = _("Accuracy in the latest games without help, oldest first: {values}.", {
    values: listed(values.map(percent)),
  });
  const bars = values.map((value) =>
    styled(el("span", { title: percent(value) }, values.length <= 8 && percent(value)), {
      share: value / 100,
    }),
  );
  const chart = el("div", { class: "columns", role: "img", "aria-label": label }, ...bars);
  return panel(title, el("p", "muted", average), chart);
}

/** @param {Calendar} calendar */
function calendar({ title, span, weekdays, days }) {
  const cells = days.map(({ number: date, won, medal, facts }) =>
    el(
      "span",
      {
        role: "img",
        "aria-label": dotted(...facts),
        title: dotted(...facts),
        "data-won": `${won}`,
      },
      medal ? medalIcon(medal) : won === false ? drawing("cloud") : number(date),
    ),
  );
  const names = weekdays.map((name) => el("small", { "aria-hidden": "true" }, name));
  return panel(title, el("p", "muted", span), el("div", "calendar", ...names, ...cells));
}
