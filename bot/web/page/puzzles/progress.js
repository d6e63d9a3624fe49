// The player's rating over time and their weakest theme, among their statistics.

import { button, el } from "../shell/dom.js";
import { go } from "../shell/navigation.js";
import { dotted, panel, svg } from "../shell/parts.js";
import { report } from "../shell/server.js";
import { _, number } from "../shell/words.js";

/**
 * @typedef {object} Progress
 * @property {string} title
 * @property {string} count
 * @property {number[]} ratings oldest first
 * @property {[string, string]} days of the first and the last
 * @property {string} history the ratings in words
 * @property {string | null} weakest
 * @property {string | null} theme
 */

/** @param {Progress} progress */
export function progressPanel({ title, count, ratings, days, history, weakest, theme }) {
  const practise = () => go("puzzle", { theme }).catch(report);
  return panel(
    title,
    el("p", {}, dotted(number(ratings.at(-1) ?? 0), count)),
    ratings.length > 1 && chart(ratings, days, history),
    weakest && el("p", {}, weakest),
    theme && button(_("Practise this theme"), practise),
  );
}

/** @param {number[]} ratings @param {string[]} days @param {string} label */
function chart(ratings, days, label) {
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const points = ratings.map(
    (rating, at) =>
      `${(100 * at) / (ratings.length - 1)},${95 - (90 * (rating - lowest)) / (highest - lowest || 1)}`,
  );
  /** @param {string} name @param {string[]} ends */
  const axis = (name, ends) =>
    el("div", `${name} muted`, ...ends.map((end) => el("small", {}, end)));
  return el(
    "div",
    { class: "trend", role: "img", "aria-label": label },
    axis("levels", [number(highest), number(lowest)]),
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("polyline", { points: points.join(" ") }),
    ),
    axis("days", days),
  );
}
