// One tournament: its standings, the player's games in it, and the way to their next deal.

import { playTournament, resume } from "../game/dealing.js";
import { ownPlace, pager, rows } from "../leaderboards/standings.js";
import { button, el, fill, keepingPlace } from "../shell/dom.js";
import { titled } from "../shell/navigation.js";
import { dotted, panel } from "../shell/parts.js";
import { ask, keepFresh, report } from "../shell/server.js";
import { _ } from "../shell/words.js";

/** @import { Page } from "../leaderboards/standings.js" */
/** @import { Summary } from "./list.js" */
/**
 * @typedef {object} Details
 * @property {string | null} verdict who has won
 * @property {string | null} rule
 * @property {string | null} play the label of the way to the next deal, if there is one
 * @property {{game: string, label: string}[]} games
 * @property {Page | null} board
 */

/** @param {{tournament: string}} which */
export default async function tournamentScreen({ tournament }) {
  let page = 0;
  /** @returns {Promise<Summary & Details>} */
  const read = () => ask("tournament", { tournament, page }, { repeat: true });
  const shown = await read();
  const { load, stop } = keepFresh(shown, read, (latest) =>
    keepingPlace(element, () => draw(latest)),
  );
  const list = el("div", "standings");
  const footer = el("footer");
  const element = titled(shown.name, null, list);
  element.classList.add("leaderboards", "tournaments");
  element.append(footer);
  list.parentElement?.setAttribute("tabindex", "0");

  /** @param {number} wanted */
  function turn(wanted) {
    page = wanted;
    load().catch(report);
  }

  /** @param {Summary & Details} latest */
  function draw({ status, terms, verdict, rule, play, games, board }) {
    const played = games.map(({ game, label }) => button(label, () => resume(game)));
    const next = play && button(play, () => playTournament(tournament), { kind: "primary" });
    for (const control of [...played, next]) {
      if (control) control.dataset.key = control.textContent ?? "";
    }
    fill(
      list,
      el("p", "facts", dotted(status, terms)),
      verdict && el("p", "facts verdict", verdict),
      ...(board ? rows(board) : []),
      rule && el("p", "muted", rule),
      played.length > 0 && panel(_("Your games"), ...played),
    );
    fill(footer, board && board.pages > 1 && ownPlace(board), board && pager(board, turn), next);
  }

  draw(shown);
  return { element, leave: stop };
}
