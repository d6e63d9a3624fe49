// A game as `bot.web.api.core.game_view` sends it.

/** @import { Look } from "../shell/look.js" */
/** @import { Position } from "../table/position.js" */

/**
 * @typedef {"look" | "start" | "play" | "draw" | "undo" | "rewind" | "hint" | "goggles" | "piton"
 *   | "extra_cards" | "finish"} Verb
 * @typedef {{verb: Verb, place?: number, confirmed?: boolean}} Command
 * @typedef {{allowed: boolean, price: number}} Offer
 * @typedef {{mode: string, level?: string, deal?: string, day?: string, stage?: number}} DealRequest
 * @typedef {{label: string, request: DealRequest}} Onward
 * @typedef {{game: string, mode: string, title: string, day: string | null}} Unfinished
 */
/**
 * @typedef {object} Outcome
 * @property {boolean} won
 * @property {string} headline
 * @property {string | null} cleared how close a loss was
 * @property {{key: string, name: string} | null} medal
 * @property {[string, number][]} ledger what the score is made of
 * @property {number | null} score null where there is none
 * @property {string | null} nextMedal what it would have needed
 * @property {number} earned coins
 * @property {string[]} news
 * @property {string[]} remarks
 * @property {boolean} reviewable
 */
/**
 * @typedef {object} View
 * @property {string} game
 * @property {number} revision
 * @property {string} mode
 * @property {string} title
 * @property {number | null} stage
 * @property {string} [race] the live race that it is part of
 * @property {{id: string, more: boolean}} [tournament] once it is over, and whether a deal is left
 * @property {boolean} [offersReminder] after a daily
 * @property {Look} look
 * @property {number | null} coins null where nothing has a price
 * @property {boolean} compass
 * @property {boolean} scored
 * @property {Position} position
 * @property {boolean} started
 * @property {string | null} assistance what it has cost, if anything
 * @property {string[]} revealed by the Goggles
 * @property {number | null} hint a move
 * @property {string | null} note what to tell the player about this position
 * @property {number} freeUndos
 * @property {number | null} deadline by the server's clock
 * @property {number | null} secondsLeft
 * @property {Partial<Record<Verb, Offer>>} offers
 * @property {Onward[]} onward
 * @property {Outcome | null} outcome
 */
/**
 * @typedef {object} Reply
 * @property {View} view
 * @property {string} [refusal] why nothing was done
 * @property {{title: string, text: string, yes: string, price?: number}} [question]
 */

export {};
