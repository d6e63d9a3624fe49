// Playing without a pointer. Tab, Enter and Space work too, since the cards are buttons.

import { announce } from "../shell/notices.js";
import { _ } from "../shell/words.js";
import { aboutPile, deckName, names } from "../table/describe.js";
import { cardAt, DRAW, fits, isOpen, RANKS } from "../table/position.js";

/** @import { Table } from "../table/table.js" */
/** @import { Command } from "./view.js" */

/** @type {Record<string, string>} */
const OTHER_RANK_KEYS = { 1: "A", 0: "T" };

/**
 * @param {Table} table @param {(move: number) => void} tap @param {(command: Command) => void} command
 * @returns {(event: KeyboardEvent) => void}
 */
export function keysFor(table, tap, command) {
  /** @param {number} by */
  function step(by) {
    const stops = [...table.field.openCards(), table.tray.deck].filter((stop) => !stop.disabled);
    const at = stops.findIndex((stop) => stop.matches(":focus"));
    stops.at(at < 0 ? Math.min(by, 0) : (at + by) % stops.length)?.focus();
  }

  /** Where two cards of the rank fit, the choice matters, so it only moves between them. @param {string} rank */
  function playRank(rank) {
    const { position } = table;
    if (!position) return;
    const open = position.held.filter(
      (at) => isOpen(position, at) && cardAt(position, at)[0] === rank,
    );
    const [first] = open;
    if (first === undefined) return;
    if (open.length === 1 || !fits(position, first)) return tap(first);
    const cards = open.map((place) => table.elementOf(place));
    cards[(cards.findIndex((card) => card.matches(":focus")) + 1) % cards.length]?.focus();
  }

  function survey() {
    const { position } = table;
    if (!position) return;
    const open = position.held.filter((place) => isOpen(position, place));
    announce(aboutPile(position.pile));
    announce(_("Uncovered: {cards}.", { cards: names(position, open) }));
    announce(deckName(position.deck));
  }

  /** @type {Record<string, () => void>} */
  const keys = {
    ARROWLEFT: () => step(-1),
    ARROWRIGHT: () => step(1),
    ARROWUP: () => table.field.openCards()[0]?.focus(),
    ARROWDOWN: () => table.tray.deck.focus(),
    D: () => tap(DRAW),
    U: () => command({ verb: "undo" }),
    H: () => command({ verb: "hint" }),
    S: survey,
  };
  return (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog")) return;
    const key = event.key.toUpperCase();
    const rank = OTHER_RANK_KEYS[key] ?? key;
    const action =
      keys[key] ?? (rank.length === 1 && RANKS.includes(rank) && (() => playRank(rank)));
    if (!action || (event.repeat && !key.startsWith("ARROW"))) return;
    event.preventDefault();
    action();
  };
}

/**
 * Runs `change`. If that takes away what had the focus, the nearest open card gets it.
 * @param {Table} table @param {() => void} change
 */
export function keepingFocus(table, change) {
  const focused = document.activeElement;
  const byKeyboard =
    focused instanceof HTMLButtonElement && focused.matches(":is(.game, .table) :focus-visible");
  if (!byKeyboard) return change();
  const { left } = focused.getBoundingClientRect();
  change();
  if (focused.isConnected && !focused.hidden && !focused.disabled) return;
  const away = (/** @type {HTMLElement} */ card) =>
    Math.abs(card.getBoundingClientRect().left - left);
  const [nearest] = table.field.openCards().sort((a, b) => away(a) - away(b));
  nearest?.focus({ preventScroll: true });
}
