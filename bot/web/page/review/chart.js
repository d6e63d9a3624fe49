// The best score still within reach after each move, with every choice's grade on it.

import { el, setVariables } from "../shell/dom.js";
import { dotted, drawing, styled, svg } from "../shell/parts.js";
import { _, number } from "../shell/words.js";

/** @import { Choice } from "./review.js" */

// In per cent of the chart's height, from its top.
const [HIGHEST, LOWEST, NO_WIN] = [16, 62, 88];

export class Chart {
  #reach;
  #end;
  #reading = el("strong");
  #plot = el("div", "plot");

  /**
   * @param {(number | null)[]} reach null once no win is left. Empty where scores are not shown
   * @param {Choice[]} choices @param {number} end the last step
   * @param {HTMLElement} slider which lies unseen over the chart
   */
  constructor(reach, choices, end, slider) {
    this.#reach = reach;
    this.#end = Math.max(end, 1);
    const scores = reach.filter((score) => score !== null);
    const [least, most] = [Math.min(...scores), Math.max(...scores)];
    const heights = reach.map((score) =>
      score === null
        ? NO_WIN
        : HIGHEST + ((most - score) / (most - least || 1)) * (LOWEST - HIGHEST),
    );
    const line = heights.map((y, step) => `${(step / this.#end) * 100} ${y}`).join("L");
    const marks = choices.map(({ step, grade }) =>
      styled(el("span", `graded ${grade}`, drawing(grade)), {
        x: step / this.#end,
        y: `${heights[step] ?? 50}%`,
      }),
    );
    const drawn = svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
      svg("path", { class: "area", d: line && `M${line}V100H0z` }),
      svg("path", { class: "ridge", d: line ? `M${line}` : "M0 50H100" }),
    );
    this.#plot.append(drawn, el("span", "cursor"), ...marks, slider);
    const title = dotted(_("Best score within reach"), _("with the deck known"));
    const heading = el("p", {}, el("span", {}, title), this.#reading);
    this.element = el("div", "chart", reach.length > 0 && heading, this.#plot);
  }

  /** @param {number} step */
  show(step) {
    const score = this.#reach[step];
    this.#reading.textContent = typeof score === "number" ? number(score) : _("No win left");
    setVariables(this.#plot, { at: step / this.#end });
  }
}
