// The deck and the pile, with what the Goggles show on one side and what fits on the other.

import { el, fill, setAttributes, setText, setVariables } from "../shell/dom.js";
import { _, listed, number } from "../shell/words.js";
import { cardFace, cardName, rankLabel } from "./card.js";
import { aboutPile, deckName } from "./describe.js";
import { markOf } from "./field.js";
import { DRAW, FACE_DOWN, neighbours } from "./position.js";

/** @import { Position } from "./position.js" */
/** @import { Marks } from "./table.js" */

/** Enough that a quick chain never shows the bare table under the cards still in the air. */
const PILE_DEPTH = 6;
const TILTS = [-3, 2.5, -1, 4, -4.5, 1.5];
const CARDS_PER_EDGE = 5;

export class Tray {
  #count = el("span", "count");
  #ahead = el("div", { class: "ahead", role: "img" });
  takes = el("div", { class: "takes", "aria-hidden": "true" });
  #laid = 0;
  #playable;
  deck = el("button", { type: "button", class: "deck" }, cardFace(FACE_DOWN), this.#count);
  pile = el("div", { class: "pile", role: "img" });
  element = el(
    "div",
    "tray",
    this.#ahead,
    this.deck,
    this.pile,
    this.takes,
    el("span", { class: "caption of-deck", "aria-hidden": "true" }, _("Deck")),
    el("span", { class: "caption of-pile", "aria-hidden": "true" }, _("Pile")),
  );

  /** @param {(() => void) | undefined} draw */
  constructor(draw) {
    this.#playable = Boolean(draw);
    this.deck.addEventListener("click", () => draw?.());
  }

  /** @param {Position} position @param {Marks} marks */
  show(position, marks) {
    const { deck, pile, held } = position;
    const mark = markOf(position, DRAW, marks);
    const drawable = deck > 0 && held.length > 0 && !position.cards.includes(FACE_DOWN);
    setAttributes(this.deck, {
      disabled: !this.#playable || !drawable,
      "aria-label": deckName(deck),
      "aria-description": mark?.words,
      "data-mark": mark?.name,
      "data-tag": mark?.tag,
      "data-edges": Math.min(Math.ceil(deck / CARDS_PER_EDGE), 4),
    });
    setText(this.#count, number(deck));
    setAttributes(this.pile, { "aria-label": aboutPile(pile) });
    const takes = held.length > 0 ? neighbours(pile).reverse().map(rankLabel) : [];
    if (this.takes.textContent !== takes.join("")) {
      fill(this.takes, ...takes.map((rank) => el("span", {}, rank)));
    }

    const ahead = marks.revealed ?? [];
    const label = _("Next in the deck: {cards}.", { cards: listed(ahead.map(cardName)) });
    this.#ahead.hidden = ahead.length === 0;
    if (this.#ahead.getAttribute("aria-label") !== label) fill(this.#ahead, ...ahead.map(cardFace));
    this.#ahead.setAttribute("aria-label", label);
  }

  /** Lays a card on the pile, a little askew. @param {string} card */
  push(card) {
    const element = el("div", { class: "laid", "data-card": card }, cardFace(card));
    setVariables(element, { tilt: `${TILTS[this.#laid++ % TILTS.length]}deg` });
    this.pile.append(element);
    if (this.pile.childElementCount > PILE_DEPTH) this.pile.firstElementChild?.remove();
    return element;
  }

  /** Takes cards off the pile until `card` is on top. @param {string} card */
  uncover(card) {
    while (this.top && this.top.dataset.card !== card) this.top.remove();
    return this.top ?? this.push(card);
  }

  get top() {
    return /** @type {HTMLElement | null} */ (this.pile.lastElementChild);
  }
}
