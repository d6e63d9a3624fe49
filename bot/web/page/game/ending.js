// A finished game's honours, its ledger, and the ways onward.

import { puzzleOffer } from "../puzzles/offer.js";
import { animate } from "../shell/device.js";
import { button, el, icon } from "../shell/dom.js";
import { go, hasScreen } from "../shell/navigation.js";
import { isAlone, report } from "../shell/server.js";
import { openSheet } from "../shell/sheet.js";
import { _, number } from "../shell/words.js";
import { sound } from "../sound/sound.js";
import { spring } from "../table/motion.js";
import { deal, playTournament } from "./dealing.js";
import { rollTo } from "./gauges.js";

/** @import { Outcome, View } from "./view.js" */

const BEAT_MS = 200;

/** @param {View} view @param {Outcome} outcome */
export function showEnding(view, outcome) {
  const remarks = el(
    "div",
    "remarks",
    ...outcome.news.map((text) => el("p", "news", text)),
    ...outcome.remarks.map((text) => el("p", "muted", text)),
  );
  const offer = !outcome.won && outcome.reviewable && puzzleOffer(view.game);
  const sheet = openSheet(
    outcome.headline,
    el("div", "part", honours(outcome), ledger(outcome)),
    el("div", "part", remarks, offer, onward(view), inTournament(view), lookingBack(view, outcome)),
  );
  sheet.classList.add("ending");
  sheet.classList.toggle("won", outcome.won);
  if (outcome.earned > 0) setTimeout(() => sheet.open && sound("coins"), 7 * BEAT_MS);
}

/** @param {Outcome} outcome */
function honours({ cleared, medal, nextMedal }) {
  const award =
    medal &&
    el("div", "honours", icon("medal", `medal ${medal.key}`), el("strong", {}, medal.name));
  if (award) spring(award, 2 * BEAT_MS);
  const next = nextMedal && el("p", "muted", nextMedal);
  return el("div", "remarks", cleared && el("p", {}, cleared), award, next);
}

/** @param {Outcome} outcome */
function ledger({ ledger, score }) {
  if (score === null) return null;
  const rows = ledger.map(([cause, points], index) => {
    const row = el("div", {}, el("dt", {}, cause), el("dd", {}, number(points)));
    const arrival = { opacity: [0, 1], translate: ["-12px 0", "0 0"] };
    animate(row, arrival, { duration: BEAT_MS, delay: (index + 1) * BEAT_MS });
    return row;
  });
  const total = el("dd");
  rollTo(total, 0, score, (rows.length + 2) * BEAT_MS, BEAT_MS);
  return el("dl", "ledger", ...rows, el("div", "total", el("dt", {}, _("Score")), total));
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
function lookingBack({ game, mode, stage, offersReminder = false }, { reviewable }) {
  /** @type {[screen: string, label: string, wanted: boolean][]} */
  const places = [
    ["review", _("Review"), reviewable],
    ["replay", _("Watch replay"), reviewable],
    ["leaderboards", _("Leaderboard"), !isAlone() && (mode === "daily" || mode === "race")],
    ["preferences", _("Remind me every day"), offersReminder && !isAlone()],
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
