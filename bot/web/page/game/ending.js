// A finished game's honours, its ledger, and the ways onward.

import { animate } from "../shell/device.js";
import { button, el, icon, setVariables } from "../shell/dom.js";
import { go, hasScreen } from "../shell/navigation.js";
import { report } from "../shell/server.js";
import { openSheet } from "../shell/sheet.js";
import { _, ngettext, number } from "../shell/words.js";
import { sound } from "../sound/sound.js";
import { spring } from "../table/motion.js";
import { deal, playTournament } from "./dealing.js";
import { rollTo, starRow } from "./gauges.js";

/** @import { Outcome, View } from "./view.js" */

const BEAT_MS = 200;

/** @param {View} view @param {Outcome} outcome */
export function showEnding(view, outcome) {
  const coins = ngettext("Earned {count} coin", "Earned {count} coins", outcome.earned);
  const earned = outcome.earned > 0 && el("p", "chip earned", icon("coin"), coins);
  const remarks = el(
    "div",
    "remarks",
    ...outcome.news.map((text) => el("p", "news", text)),
    ...outcome.remarks.map((text) => el("p", "muted", text)),
  );
  const sheet = openSheet(
    outcome.headline,
    el("div", "part", honours(outcome), ledger(outcome)),
    el(
      "div",
      "part",
      remarks,
      earned,
      onward(view),
      inTournament(view),
      lookingBack(view, outcome),
    ),
  );
  sheet.classList.add("ending");
  sheet.classList.toggle("won", outcome.won);
  if (earned) {
    spring(earned, 7 * BEAT_MS);
    setTimeout(() => sheet.open && sound("coins"), 7 * BEAT_MS);
  }
}

/** @param {Outcome} outcome */
function honours({ stars, medal }) {
  const row = starRow(stars);
  for (const [index, star] of [...row.children].slice(0, stars).entries()) {
    spring(star, (index + 1) * BEAT_MS);
  }
  if (!medal) return el("div", "honours", row);
  const award = el(
    "div",
    { role: "img", "aria-label": medal.name },
    icon("medal", `medal ${medal.key}`),
  );
  spring(award, 4 * BEAT_MS);
  return el("div", "honours", row, award);
}

/** @param {Outcome} outcome */
function ledger({ ledger, score, share }) {
  if (score === null) return null;
  const rows = ledger.map(([cause, points], index) => {
    const row = el("div", {}, el("dt", {}, cause), el("dd", {}, number(points)));
    const arrival = { opacity: [0, 1], translate: ["-12px 0", "0 0"] };
    animate(row, arrival, { duration: BEAT_MS, delay: (index + 1) * BEAT_MS });
    return row;
  });
  const total = el("dd");
  rollTo(total, 0, score, (rows.length + 2) * BEAT_MS, BEAT_MS);
  const list = el("dl", "ledger", ...rows, el("div", "total", el("dt", {}, _("Score")), total));
  if (share === null) return list;
  const reached = el("div");
  setVariables(reached, { share: `${share}%` });
  animate(reached, { scale: ["0 1", "1 1"] }, { duration: 5 * BEAT_MS, delay: BEAT_MS });
  return el("div", "part", list, el("div", "par", reached));
}

/** @param {View} view */
function onward(view) {
  const ways = view.onward.map(({ label, request }, index) =>
    button(label, () => deal(request, view), index === 0 ? { kind: "primary" } : {}),
  );
  const { race } = view;
  const standings = () => go("versus", { race }).catch(report);
  return el(
    "div",
    "buttons",
    race && button(_("Standings"), standings, { kind: "primary" }),
    ...ways,
  );
}

/** @param {View} view */
function inTournament({ tournament }) {
  if (!tournament) return null;
  const { id, more } = tournament;
  const standings = () => go("tournament", { tournament: id }).catch(report);
  return el(
    "div",
    "buttons",
    more && button(_("Next deal"), () => playTournament(id), { kind: "primary" }),
    button(_("Standings"), standings, more ? {} : { kind: "primary" }),
  );
}

/** @param {View} view @param {Outcome} outcome */
function lookingBack({ game, mode, stage }, { reviewable }) {
  /** @type {[screen: string, label: string, wanted: boolean][]} */
  const places = [
    ["review", _("Review"), reviewable],
    ["replay", _("Replay"), reviewable],
    ["leaderboards", _("Leaderboard"), mode === "daily" || mode === "race"],
    ["map", _("Map"), stage !== null],
    ["home", _("Home"), true],
  ];
  const buttons = places
    .filter(([screen, , wanted]) => wanted && hasScreen(screen))
    .map(([screen, label]) =>
      button(label, () => go(screen, { game, mode, stage }).catch(report), { kind: "quiet" }),
    );
  return el("div", "buttons", ...buttons);
}
