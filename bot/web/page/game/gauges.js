// The cards left, the chain, the score, the stars and the coins.

import { mayMove } from "../shell/device.js";
import { el, icon, setAttributes, setText } from "../shell/dom.js";
import { _, ngettext, number } from "../shell/words.js";
import { pulse } from "../table/motion.js";

/** @import { Position } from "../table/position.js" */

const ROLL_MS = 320;
const ROLL_STEP_MS = 64;

export class Gauges {
  #left = el("strong");
  #length = el("strong");
  #total = el("strong");
  #chain = gauge("chain", _("Chain"), this.#length);
  #score = gauge("score", _("Score"), this.#total);
  /** @type {Position | null} */
  #shown = null;

  /** @param {boolean} scored */
  constructor(scored) {
    const left = el("div", "gauge left", el("small", {}, _("Cards left")), this.#left);
    this.element = scored
      ? el("div", "gauges", left, this.#chain, this.#score)
      : el("div", "gauges unscored", left);
  }

  /** @param {Position} position */
  show(position) {
    const before = this.#shown;
    this.#shown = position;
    const { chain, score } = position;
    if (chain !== before?.chain) {
      setText(this.#length, number(chain));
      setAttributes(this.#chain, { "aria-label": _("Chain: {chain}", { chain }) });
      this.#chain.classList.toggle("burning", chain > 0);
      if (before && chain > before.chain) pulse(this.#length, 1.2 + Math.min(chain, 10) * 0.05);
    }
    if (score !== before?.score) {
      setAttributes(this.#score, { "aria-label": _("Score: {score}", { score }) });
      rollTo(this.#total, before?.score ?? score, score, ROLL_MS);
    }
    const cards = position.held.filter((place) => place < position.layout.places.length);
    setText(this.#left, number(cards.length));
  }
}

/** @param {string} kind @param {string} name @param {HTMLElement} figure */
function gauge(kind, name, figure) {
  return el("div", { class: `gauge ${kind}`, role: "img" }, el("small", {}, name), figure);
}

/** @param {number} lit */
export function starRow(lit) {
  const row = el("div", { class: "stars", role: "img" }, icon("star"), icon("star"), icon("star"));
  lightStars(row, lit);
  return row;
}

/** @param {number} coins */
export function coinChip(coins) {
  const label = ngettext("{count} coin", "{count} coins", coins);
  return el("span", { class: "chip", role: "img", "aria-label": label }, icon("coin"), label);
}

/** Counts from one number to another. @param {HTMLElement} element @param {number} from @param {number} to @param {number} duration */
export function rollTo(element, from, to, duration, delay = 0) {
  const start = performance.now() + delay;
  element.dataset.to = String(to);
  const step = () => {
    if (element.dataset.to !== String(to)) return;
    const share = mayMove() ? Math.max(0, Math.min((performance.now() - start) / duration, 1)) : 1;
    setText(element, number(share < 1 ? from + Math.round(((to - from) * share) / 50) * 50 : to));
    if (share < 1 && from !== to) setTimeout(step, ROLL_STEP_MS);
  };
  step();
}

/** @param {HTMLElement} row @param {number} lit */
function lightStars(row, lit) {
  const label = ngettext("{count} peak cleared", "{count} peaks cleared", lit);
  setAttributes(row, { "aria-label": label });
  for (const [index, star] of [...row.children].entries())
    star.classList.toggle("unlit", index >= lit);
}
