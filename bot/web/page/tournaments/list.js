// The server's tournaments: those running or to come, and the last few to have ended.

import { empty } from "../leaderboards/standings.js";
import { el, icon, keepingPlace } from "../shell/dom.js";
import { go, titled } from "../shell/navigation.js";
import { pressable } from "../shell/parts.js";
import { ask, keepFresh, report } from "../shell/server.js";
import { _ } from "../shell/words.js";

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} name
 * @property {string} phase
 * @property {string} terms
 * @property {string} status
 */

export default async function tournamentsScreen() {
  /** @returns {Promise<{tournaments: Summary[]}>} */
  const read = () => ask("tournaments", {}, { repeat: true });
  const shown = await read();
  const element = titled(_("Tournaments"), null);
  element.classList.add("tournaments");

  /** @param {{tournaments: Summary[]}} latest */
  function show({ tournaments }) {
    const none = empty(_("This server has no tournaments."));
    const content = tournaments.length > 0 ? tournaments.map(entry) : [none];
    keepingPlace(element, () => element.lastElementChild?.replaceChildren(...content));
  }

  show(shown);
  return { element, leave: keepFresh(shown, read, show).stop };
}

/** @param {Summary} tournament */
function entry({ id, name, phase, terms, status }) {
  return pressable(
    { "data-key": id, class: `panel tournament-entry ${phase}` },
    () => go("tournament", { tournament: id }).catch(report),
    icon("trophy"),
    el("strong", {}, el("bdi", {}, name)),
    el("span", "status", status),
    el("span", "muted", terms),
  );
}
