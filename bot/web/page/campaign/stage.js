// One stage: its marker on the trail, and what is said of it before it is played.

import { deal } from "../game/dealing.js";
import { starRow } from "../game/gauges.js";
import { button, el, icon } from "../shell/dom.js";
import { toast } from "../shell/notices.js";
import { dotted, drawing, medalIcon, pressable, svg } from "../shell/parts.js";
import { openSheet } from "../shell/sheet.js";
import { _, ngettext, number } from "../shell/words.js";

/** @import { Medal } from "../shell/parts.js" */
/**
 * @typedef {object} Range
 * @property {number} number
 * @property {string} name
 * @property {string} blurb
 * @property {string} backdrop
 * @property {number} first stage
 * @property {number} stages
 * @property {number} won
 * @property {number} stars
 * @property {number} mostStars
 * @property {number} golds
 * @property {boolean} open
 * @property {boolean} here it holds the furthest stage that is open
 */
/**
 * @typedef {object} Stage
 * @property {number} number
 * @property {string} name
 * @property {boolean} open
 * @property {boolean} unfinished
 * @property {boolean} won
 * @property {number} stars
 * @property {Medal | null} medal
 * @property {number} score the best
 * @property {[number, number][]} places
 * @property {number[]} ice
 * @property {number[]} locks
 */

/** @param {number} stars */
export function starChip(stars) {
  const label = ngettext("{count} star", "{count} stars", stars);
  return el("span", { class: "chip", role: "img", "aria-label": label }, icon("star"), label);
}

/** @param {Stage} stage @param {boolean} furthest */
export function stageButton(stage, furthest) {
  const stars = ngettext("{count} star", "{count} stars", stage.stars);
  const state = stage.open ? dotted(stars, stage.medal?.name) : _("Locked");
  const locked = _("Win stage {number} first.", { number: stage.number - 1 });
  return pressable(
    {
      class: `stop ${stage.open ? "open" : "locked"} ${stage.won ? "won" : ""}`,
      "aria-label": dotted(title(stage), state),
      "aria-current": furthest && "step",
    },
    () => (stage.open ? introduce(stage) : toast(locked)),
    number(stage.number),
    stage.open ? (stage.stars > 0 || !furthest) && starRow(stage.stars) : drawing("lock", "shut"),
    stage.medal && medalIcon(stage.medal),
    furthest && icon("flag", "marker"),
  );
}

/** @param {Stage} stage */
export function playButton({ number, name, unfinished }) {
  const label = unfinished
    ? _("Continue stage {number}: {name}", { number, name })
    : _("Play stage {number}: {name}", { number, name });
  return button(label, () => deal({ mode: "campaign", stage: number }), { kind: "primary" });
}

/** @param {Stage} stage */
function title({ number, name }) {
  return dotted(_("Stage {number}", { number }), name);
}

/** @param {Stage} stage */
function introduce(stage) {
  const play = playButton(stage);
  play.autofocus = true;
  const sheet = openSheet(
    title(stage),
    outline(stage),
    el("div", "honours", starRow(stage.stars), stage.medal && medalIcon(stage.medal)),
    stage.score > 0 && el("p", "muted", dotted(_("Best score"), number(stage.score))),
    play,
  );
  sheet.classList.add("introduction");
}

/** Its cards, face down. @param {Stage} stage */
function outline({ places, ice, locks }) {
  const [xs, rows] = [places.map(([x]) => x), places.map(([, row]) => row)];
  const [left, top] = [Math.min(...xs) * 20, Math.min(...rows) * 13];
  const box = [
    left - 1,
    top - 1,
    Math.max(...xs) * 20 + 20 - left,
    Math.max(...rows) * 13 + 27 - top,
  ];
  const cards = places.map(([x, row], place) => {
    const kind = ice.includes(place) ? "frozen" : locks.includes(place) ? "chained" : "";
    return svg("rect", { class: kind, x: x * 20, y: row * 13, width: 18, height: 25, rx: 2.5 });
  });
  return svg("svg", { class: "outline", viewBox: box.join(" "), "aria-hidden": "true" }, ...cards);
}
