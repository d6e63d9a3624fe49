// A face-up table, as `bot.web.api` sends it, and as much of the rules as predicts a tap.
// The server's answer always replaces a prediction.

/**
 * @typedef {object} Layout
 * @property {[number, number][]} places each card's x, in card widths, and row
 * @property {number[]} summits
 * @property {number[]} ice the frozen cards. The nth sheet of ice is the nth place after the cards
 * @property {{key: number, lock: number, letter: string}[]} locks
 * @property {number[][]} covers for each place, those that must go before it opens
 */
/**
 * A card is written like "7S" or "TD", or is `FACE_DOWN`.
 * @typedef {object} Position
 * @property {Layout} layout
 * @property {string[]} cards by place, cleared or not
 * @property {number[]} held the places not yet cleared
 * @property {string} pile a card, or `WILD`
 * @property {number} deck how many cards are in it
 * @property {number} chain
 * @property {number} longestChain
 * @property {number} score from chains
 */

export const FACE_DOWN = "?";
export const WILD = "*";
/** As a move, beside the places that can be played. */
export const DRAW = -1;
export const RANKS = "A23456789TJQK";

const CHAIN_STEP = 100;

/** The ranks below and above a card's. @param {string} card */
export function neighbours(card) {
  const rank = RANKS.indexOf(card.charAt(0));
  return rank < 0 ? [] : [RANKS.charAt((rank + 12) % 13), RANKS.charAt((rank + 1) % 13)];
}

/** @param {Position} position @param {number} place */
export function cardAt(position, place) {
  return position.cards[place] ?? FACE_DOWN;
}

/** @param {Position} position @param {number} place */
export function isOpen({ held, layout }, place) {
  return held.includes(place) && !layout.covers[place]?.some((cover) => held.includes(cover));
}

/** @param {Position} position @param {number} place */
export function fits(position, place) {
  const { pile } = position;
  const rank = cardAt(position, place).charAt(0);
  return isOpen(position, place) && (pile === WILD || neighbours(pile).includes(rank));
}

/** @param {Position} position */
export function mustDraw(position) {
  const { deck, pile, held } = position;
  return deck > 0 && pile !== FACE_DOWN && !held.some((place) => fits(position, place));
}

/** The place that a tap on a card plays: its ice, while it has any. @param {Position} position @param {number} place */
export function topAt({ held, layout }, place) {
  const sheet = layout.ice.indexOf(place);
  const ice = layout.places.length + sheet;
  return sheet >= 0 && held.includes(ice) ? ice : place;
}

/** The card that is seen at a place: itself, unless it is ice. @param {Layout} layout @param {number} place */
export function cardPlace(layout, place) {
  return layout.ice[place - layout.places.length] ?? place;
}

/** The locks whose keys are still on the table. @param {Position} position */
export function shutLocks({ held, layout }) {
  return layout.locks.filter(({ key }) => held.includes(key));
}

/** The cards that overlap one, as against its ice or its key. @param {Position} position @param {number} place */
export function lyingOn({ held, layout }, place) {
  const [x = 0, row = 0] = layout.places[place] ?? [];
  return held.filter((other) => {
    const [otherX = 0, otherRow] = layout.places[other] ?? [];
    return otherRow === row + 1 && Math.abs(otherX - x) < 1;
  });
}

/** From 0 up to, but never reaching, 1. @param {Position} position */
export function progress({ cards, held }) {
  return (cards.length - held.length) / (cards.length + 1);
}

/** @param {Position} position @param {number} place @returns {Position} */
export function afterPlay(position, place) {
  const chain = position.chain + 1;
  return {
    ...position,
    held: position.held.filter((other) => other !== place),
    pile: cardAt(position, place),
    chain,
    longestChain: Math.max(position.longestChain, chain),
    score: position.score + CHAIN_STEP * chain,
  };
}

/** @param {Position} position @param {string} card @returns {Position} */
export function afterDraw(position, card) {
  return { ...position, pile: card, deck: position.deck - 1, chain: 0 };
}

/**
 * What it takes to get from one position of a deal to another.
 * @param {Position} before @param {Position} after
 */
export function changesBetween(before, after) {
  const cleared = before.held.filter((place) => !after.held.includes(place));
  const returned = after.held.filter((place) => !before.held.includes(place));
  const { layout } = after;
  return {
    cleared,
    returned,
    drawn: before.deck - after.deck,
    thawed: cleared.filter((place) => place >= layout.places.length),
    summits: cleared.filter((place) => layout.summits.includes(place)),
    unlocked: layout.locks.filter(({ key }) => cleared.includes(key)).map(({ lock }) => lock),
    opened: after.held.filter((place) => isOpen(after, place) && !isOpen(before, place)),
  };
}

/** @typedef {ReturnType<typeof changesBetween>} Changes */
