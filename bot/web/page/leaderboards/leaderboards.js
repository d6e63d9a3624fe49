// The boards of the server from which the table was opened.

import { button, el, fill, keepingPlace } from "../shell/dom.js";
import { go, titled } from "../shell/navigation.js";
import { announce } from "../shell/notices.js";
import { dotted, pressable } from "../shell/parts.js";
import { ask, keepFresh, report } from "../shell/server.js";
import { _ } from "../shell/words.js";
import { empty, ownPlace, pageNumber, pager, rows } from "./standings.js";

/** @import { Page } from "./standings.js" */
/**
 * @typedef {object} Heading
 * @property {string} period
 * @property {{key: string, name: string}[]} periods
 * @property {string[]} facts
 * @property {string} rule
 * @property {string | null} stillOpen
 */
/** @typedef {Heading & Page} Board */

/** @type {Record<string, string>} The board that a game of each mode counts on. */
const PERIODS = { race: "tapped-races-week", campaign: "campaign" };

/** @param {{mode?: string}} from */
export default async function leaderboardsScreen({ mode = "" }) {
  let wanted = { period: PERIODS[mode] ?? "today", page: 0 };
  /** @returns {Promise<{board: Board | null}>} */
  const read = () => ask("leaderboard", wanted, { repeat: true });
  const first = await read();
  let { board } = first;
  if (!board) return { element: titled(_("Leaderboards"), null, noServer()) };
  const tabs = el("nav", { class: "periods", "aria-label": _("Another leaderboard") });
  const list = el("div", "standings");
  const footer = el("footer");
  const element = titled(_("Leaderboards"), null, list);
  element.classList.add("leaderboards");
  element.firstElementChild?.after(tabs);
  element.append(footer);
  list.parentElement?.setAttribute("tabindex", "0");

  const { load, stop } = keepFresh(first, read, (latest) => {
    board = latest.board;
    keepingPlace(element, () => board && show(board));
  });

  /** @param {string} period @param {number} page */
  async function turn(period, page) {
    wanted = { period, page };
    await load().catch(report);
    list.parentElement?.scrollTo(0, 0);
    if (board) announce(dotted(...board.facts, pageNumber(board)));
  }

  /** @param {Board} shown */
  function show(shown) {
    const periods = shown.periods.map(({ key, name }) =>
      pressable(
        { "data-key": key, "aria-pressed": String(key === shown.period) },
        () => turn(key, 0),
        name,
      ),
    );
    fill(tabs, ...periods);
    requestAnimationFrame(() => {
      const chosen = periods.find((tab) => tab.ariaPressed === "true");
      if (chosen) tabs.scrollLeft = chosen.offsetLeft - (tabs.clientWidth - chosen.offsetWidth) / 2;
    });
    fill(
      list,
      shown.facts.length > 0 && el("p", "facts", dotted(...shown.facts)),
      ...rows(shown),
      shown.stillOpen && el("p", "muted", shown.stillOpen),
      el("p", "muted", shown.rule),
    );
    fill(
      footer,
      ownPlace(shown),
      pager(shown, (page) => turn(shown.period, page)),
    );
  }

  show(board);
  return { element, leave: stop };
}

function noServer() {
  const notice = empty(_("Leaderboards belong to servers. Open the table from one to see them."));
  notice.append(button(_("Statistics"), () => go("statistics").catch(report), { kind: "primary" }));
  return notice;
}
