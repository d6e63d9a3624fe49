// The table in words, enough to play by.

import { _, listed, ngettext } from "../shell/words.js";
import { cardName, rankName } from "./card.js";
import {
  cardAt,
  cardPlace,
  FACE_DOWN,
  lyingOn,
  neighbours,
  shutLocks,
  topAt,
  WILD,
} from "./position.js";

/** @import { Changes, Position } from "./position.js" */

/** All that an eye takes in about a card, beside its name. @param {Position} position @param {number} place */
export function aboutCard(position, place) {
  const locks = shutLocks(position);
  const over = lyingOn(position, place);
  return [
    position.layout.summits.includes(place) && _("The top of a peak."),
    topAt(position, place) !== place && _("Frozen: match it twice."),
    ...locks.map(({ key, letter }) => key === place && _("Holds key {letter}.", { letter })),
    ...locks.map(({ lock, letter }) => lock === place && _("Locked by key {letter}.", { letter })),
    over.length > 0 && _("Under {cards}.", { cards: names(position, over) }),
  ].filter((sentence) => sentence !== false);
}

/** @param {string} pile */
export function aboutPile(pile) {
  if (pile === FACE_DOWN) return _("The pile is face down.");
  if (pile === WILD) return _("The pile is wild: any uncovered card fits.");
  const [below = "", above = ""] = neighbours(pile).map(rankName);
  return _("Pile: {card}. It takes {below} or {above}.", { card: cardName(pile), below, above });
}

/** @param {number} cards */
export function deckName(cards) {
  return ngettext("Draw, {count} card left", "Draw, {count} cards left", cards);
}

/** @param {Position} position @param {Changes} changes */
export function aboutMove(position, { thawed, summits, unlocked, opened }) {
  const uncovered = opened.filter(
    (place) => !thawed.some((ice) => cardPlace(position.layout, ice) === place),
  );
  return [
    thawed.length > 0 && _("The ice breaks."),
    unlocked.length > 0 && _("Unlocked: {cards}.", { cards: names(position, unlocked) }),
    summits.length > 0 && _("A peak is cleared!"),
    uncovered.length > 0 && _("Now uncovered: {cards}.", { cards: names(position, uncovered) }),
    aboutPile(position.pile),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Position} position @param {number[]} places */
export function names(position, places) {
  return listed(places.map((place) => cardName(cardAt(position, place))));
}
