// Getting to a game.

import { go } from "../shell/navigation.js";
import { toast } from "../shell/notices.js";
import { ask, report } from "../shell/server.js";
import { agree } from "../shell/sheet.js";
import { _ } from "../shell/words.js";

/** @import { DealRequest, Reply, View } from "./view.js" */

/**
 * Opens the game asked for, first asking about any that it would replace.
 * @param {DealRequest} request
 * @param {View} [from] the game that offered it
 */
export async function deal(request, from, confirmed = false) {
  const source = from && { game: from.game, revision: from.revision, confirmed };
  /** @type {Reply | undefined} */
  const reply = await ask("deal", { ...request, ...source }, { repeat: true }).catch(report);
  if (!reply) return;
  if (reply.refusal) toast(reply.refusal);
  if (!reply.question) await go("game", { game: reply.view.game, view: reply.view }).catch(report);
  else if (await agree({ ...reply.question, no: _("Back to it"), danger: true })) {
    await deal(request, reply.view, true);
  }
}

/** @param {string} game */
export function resume(game) {
  return go("game", { game }).catch(report);
}

/** Opens the player's unfinished deal of it, or their next. @param {string} tournament */
export async function playTournament(tournament) {
  const reply = await ask("tournament_deal", { tournament }, { repeat: true }).catch(report);
  if (!reply) return;
  await resume(reply.game);
  toast(reply.note);
}
