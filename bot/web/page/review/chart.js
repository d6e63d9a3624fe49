// The chance of winning before each move, with the choices' grades on it.

import { el, setVariables } from "../shell/dom.js";
import { drawing, percent, styled, svg } from "../shell/parts.js";
import { _ } from "../shell/words.js";

/** @import { Choice } from "./review.js" */

// In per cent of the chart's height, from its top.
const [HIGHEST, LOWEST] = [14, 86];
/** A choice is this many times as wide as another move, so that its mark has room. */
const CHOICE_WIDTH = 4;

export class Chart {
  #chances;
  #choices;
  /** @type {number[]} How far across each step lies, from 0 to 1. */
  #across;
  #reading = el("strong");
  #plot = el("div", "plot");

  /**
   * @param {(number | null)[]} chances in per cent, and null at the end of a lost game
   * @param {Choice[]} choices @param {number} end the last step
   * @param {HTMLElement} slider which lies unseen over the chart
   */
  constructor(chances, choices, end, slider) {
    this.#chances = chances;
    this.#choices = choices;
    const units = (/** @type {number} */ step) =>
      step + (CHOICE_WIDTH - 1) * choices.filter((choice) => choice.step < step).length;
    this.#across = Array.from(
      { length: end + 1 },
      (_value, step) => units(step) / (units(end) || 1),
    );
    const heights = chances.map((chance) => LOWEST - ((chance ?? 0) / 100) * (LOWEST - HIGHEST));
    const line = heights.map((y, step) => `${(this.#across[step] ?? 0) * 100} ${y}`).join("L");
    const marks = choices.map(({ step, grade }) =>
      styled(el("span", `graded ${grade}`, drawing(grade)), {
        x: this.#across[step] ?? 0,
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
    const name = chances.length > 0 ? _("Chance of winning") : _("Every choice");
    const heading = el("p", {}, el("span", {}, name), this.#reading);
    this.element = el("div", "chart", heading, this.#plot);
  }

  /** @param {number} step */
  show(step) {
    const [chance, next] = this.#chances.slice(step, step + 2);
    const isChoice = this.#choices.some(
      (choice) => choice.step === step && choice.grade !== "best",
    );
    const then =
      isChoice && typeof next === "number" && next < (chance ?? 0) ? ` → ${percent(next)}` : "";
    this.#reading.textContent = typeof chance === "number" ? percent(chance) + then : "";
    setVariables(this.#plot, { at: this.#across[step] ?? 0 });
  }
}
