// The cards to be cleared, as buttons, and the peaks that rise where their summits were.

import { el, fill, icon, setAttributes, setVariables } from "../shell/dom.js";
import { _, pgettext } from "../shell/words.js";
import { cardFace, cardName } from "./card.js";
import { aboutCard } from "./describe.js";
import { measure } from "./geometry.js";
import {
  cardAt,
  DRAW,
  FACE_DOWN,
  fits,
  isOpen,
  lyingOn,
  mustDraw,
  shutLocks,
  topAt,
} from "./position.js";

/** @import { Layout, Position } from "./position.js" */
/** @import { Marks } from "./table.js" */

export class Field {
  element = el("div", { class: "field", role: "group", "aria-label": _("Table") });
  /** @type {HTMLButtonElement[]} By place. */
  cards = [];
  /** @type {Map<number, HTMLElement>} By the place of the summit. */
  peaks = new Map();
  /** @type {Layout | null} */
  #layout = null;
  #tap;

  /** @param {((place: number) => void) | undefined} tap */
  constructor(tap) {
    this.#tap = tap;
    new ResizeObserver(() => this.#arrange()).observe(this.element);
  }

  /** @param {Position} position */
  lay(position) {
    const { layout } = position;
    this.#layout = layout;
    this.cards = layout.places.map((_corner, place) => {
      const card = cardAt(position, place);
      const element = el(
        "button",
        { type: "button", class: "card", "aria-label": cardName(card) },
        layout.summits.includes(place) && icon("flag", "pennant"),
        cardFace(card),
        el("span", "obstacles"),
      );
      element.addEventListener("click", () => this.#tap?.(place));
      return element;
    });
    this.peaks = new Map(
      layout.summits.map((summit) => [
        summit,
        el("div", "peak", el("div", "mountain"), icon("flag", "flag")),
      ]),
    );
    const farthestFirst = [...this.peaks].sort(([a], [b]) => a - b).map(([, peak]) => peak);
    fill(this.element, ...farthestFirst, ...this.cards);
    this.#arrange();
  }

  /** @param {Position} position @param {Marks} marks */
  show(position, marks) {
    for (const [place, element] of this.cards.entries()) {
      element.hidden = !position.held.includes(place);
      if (!element.hidden) this.#dress(element, position, place, marks);
    }
    for (const [summit, peak] of this.peaks) peak.hidden = position.held.includes(summit);
  }

  /** The cards that can be tapped, from the left. */
  openCards() {
    const x = (/** @type {HTMLButtonElement} */ card) =>
      this.#layout?.places[this.cards.indexOf(card)]?.[0] ?? 0;
    return this.cards.filter((card) => !card.hidden && !card.disabled).sort((a, b) => x(a) - x(b));
  }

  /** @param {HTMLElement} element @param {Position} position @param {number} place @param {Marks} marks */
  #dress(element, position, place, marks) {
    const top = topAt(position, place);
    const open = isOpen(position, top) && cardAt(position, place) !== FACE_DOWN;
    const mark = markOf(position, top, marks);
    setAttributes(element, {
      disabled: !open || !this.#tap,
      "data-open": open,
      "data-frozen": top !== place,
      "data-mark": mark?.name,
      "data-tag": mark?.tag,
      "aria-description": [mark?.words, ...aboutCard(position, place)].join(" ").trim() || null,
    });
    const locks = shutLocks(position);
    const badges = [
      ...locks.filter(({ lock }) => lock === place).map(({ letter }) => ["padlock", letter]),
      ...locks.filter(({ key }) => key === place).map(({ letter }) => ["key", letter]),
    ];
    const locked = badges.some(([kind]) => kind === "padlock");
    const inFullView = lyingOn(position, place).length === 0;
    const wearing = `${top !== place} ${locked && inFullView} ${badges}`;
    if (element.dataset.wearing === wearing || !element.lastElementChild) return;
    element.dataset.wearing = wearing;
    fill(
      element.lastElementChild,
      top !== place && icon("snowcap", "snowcap"),
      top !== place && icon("flake", "flake"),
      ...(locked ? (inFullView ? ["crossed", "crossed"] : [""]) : []).map((way) =>
        icon("chains", `chains ${way}`),
      ),
      ...badges.map(([kind = "", letter]) =>
        el("span", { class: `badge ${kind}`, "data-letter": letter }, icon(kind)),
      ),
    );
  }

  #arrange() {
    const { clientWidth, clientHeight } = this.element;
    if (!this.#layout || !clientWidth || !clientHeight) return;
    const { tall, tight, width, height, corners } = measure(
      this.#layout,
      clientWidth,
      clientHeight,
    );
    const foot = Math.max(...corners.map(({ y }) => y)) + height;
    this.element.classList.toggle("tall", tall);
    this.element.classList.toggle("tight", tight);
    setVariables(this.element, { w: `${width}px`, h: `${height}px`, foot: `${foot}px` });
    for (const [place, { x, y }] of corners.entries()) {
      for (const element of [this.cards[place], this.peaks.get(place)]) {
        if (element) setVariables(element, { x: `${x}px`, y: `${y}px` });
      }
    }
  }
}

/** @param {Position} position @param {number} move @param {Marks} marks */
export function markOf(position, move, marks) {
  if (marks.played === move) {
    const tag = pgettext("on a card", "PLAYED");
    return {
      name: marks.hint === move ? "hint" : "played",
      words: _("The move that was made."),
      tag,
    };
  }
  if (marks.hint === move) {
    const tag = typeof marks.played === "number" ? pgettext("on a card", "BETTER") : undefined;
    return { name: "hint", words: _("The best move."), tag };
  }
  if (!marks.compass) return null;
  if (move !== DRAW) return fits(position, move) ? { name: "fits", words: _("It fits.") } : null;
  return mustDraw(position) ? { name: "fits", words: _("No uncovered card fits.") } : null;
}
