// The first screen: the modes, and the way to everything else.

import { offerDaily } from "../daily/offer.js";
import { deal, resume } from "../game/dealing.js";
import { coinChip } from "../game/gauges.js";
import { showHelp } from "../game/help.js";
import { chooseLevel } from "../game/levels.js";
import { backdropUrl } from "../shell/assets.js";
import { el, fill, icon, iconButton, keepingPlace, setVariables } from "../shell/dom.js";
import { applyLook } from "../shell/look.js";
import { go, hasScreen } from "../shell/navigation.js";
import { ask, isAlone, keepFresh, report } from "../shell/server.js";
import { openSheet } from "../shell/sheet.js";
import { showSky } from "../shell/sky.js";
import { _ } from "../shell/words.js";
import { soundSwitches } from "../sound/sound.js";
import { cardFace } from "../table/card.js";

/** @import { Unfinished } from "../game/view.js" */
/** @import { Look } from "../shell/look.js" */
/**
 * @typedef {object} Home
 * @property {Look} look
 * @property {number} coins
 * @property {import("../daily/offer.js").Daily} daily
 * @property {string} level the one last chosen
 * @property {{title: string, backdrop: string}} stage the furthest that is open
 * @property {number | null} puzzleRating
 * @property {string} today
 * @property {string | null} tournament the first on the server's list
 * @property {Unfinished[]} unfinished
 */

export async function homeScreen() {
  /** @returns {Promise<Home>} */
  const read = () => ask("home", {}, { repeat: true });
  const home = await read();
  const element = el("section", "home");
  /** @param {Home} latest */
  const show = (latest) => keepingPlace(element, () => fill(element, ...parts(latest)));
  show(home);
  return { element, leave: keepFresh(home, read, show).stop };
}

/** @param {Home} home */
function parts(home) {
  applyLook(home.look);
  void showSky(home.look.backdrop ?? "dawn");
  return [
    el(
      "header",
      {},
      coinChip(home.coins),
      iconButton("bars", _("Statistics"), () => go("statistics").catch(report)),
      iconButton("speaker", _("Sound"), () => openSheet(_("Sound"), ...soundSwitches())),
    ),
    el(
      "div",
      "logo",
      el("div", "fan", ...["QS", "KH", "AC"].map(cardFace)),
      el("h1", {}, "Three Peaks"),
    ),
    el("div", "modes", ...modes(home)),
    el("nav", "places", ...places()),
  ];
}

/** @param {Home} home */
function modes({ unfinished, level, stage, today, daily, tournament, puzzleRating }) {
  /** @param {string} mode @param {string} picture @param {string} name @param {string} about @param {() => unknown} begin */
  const tile = (mode, picture, name, about, begin = () => deal({ mode })) => {
    const open = unfinished.find((game) => game.mode === mode && (game.day ?? today) === today);
    const element = el(
      "button",
      { type: "button", "data-key": mode, class: `mode ${mode} ${open ? "unfinished" : ""}` },
      icon(picture),
      el("strong", {}, name),
      el("span", {}, open ? continuing(open, name) : about),
    );
    element.addEventListener("click", () => (open ? resume(open.game) : begin()));
    return element;
  };
  const byLevel = (/** @type {string} */ mode) => () => chooseLevel(mode, { usual: level });
  const dailies = unfinished.filter(({ day }) => day);
  const climb = () => (hasScreen("map") ? go("map").catch(report) : deal({ mode: "campaign" }));
  const campaign = tile("campaign", "map", _("Alpine Campaign"), stage.title, climb);
  setVariables(campaign, { picture: `url("${backdropUrl(stage.backdrop)}")` });
  const aboutPuzzles =
    puzzleRating === null
      ? _("Find the winning moves")
      : _("Rating {rating}", { rating: puzzleRating });
  return [
    campaign,
    tile("classic", "cards", _("Classic"), _("Four levels"), byLevel("classic")),
    tile("daily", "sun", _("Daily"), daily.done ? _("✓ Done for today") : _("One try a day"), () =>
      offerDaily(today, daily, dailies),
    ),
    tile("puzzle", "lantern", _("Puzzles"), aboutPuzzles, () => go("puzzle", {}).catch(report)),
    tile("race", "stopwatch", _("Summit Race"), _("Beat the clock")),
    tile("zen", "cairn", _("Zen Expedition"), _("No hurry"), byLevel("zen")),
    tile("versus", "flag", _("Versus"), _("Race friends or the computer"), () =>
      go("versus", {}).catch(report),
    ),
    tournament &&
      tile("tournament", "trophy", _("Tournament"), tournament, () =>
        go("tournaments").catch(report),
      ),
  ];
}

/** @param {Unfinished} game @param {string} mode its name, which need not be said twice */
function continuing({ title, day }, mode) {
  return day || title === mode ? _("Continue") : _("Continue: {title}", { title });
}

function places() {
  /** @param {string} picture @param {string} name @param {() => unknown} press */
  const place = (picture, name, press) => {
    const element = el(
      "button",
      { type: "button", "data-key": picture, class: "tool" },
      icon(picture),
      el("span", {}, name),
    );
    element.addEventListener("click", press);
    return element;
  };
  /** @param {string} screen @param {string} picture @param {string} name */
  const to = (screen, picture, name) =>
    hasScreen(screen) && place(picture, name, () => go(screen).catch(report));
  return [
    to("shop", "cards", _("Shop")),
    !isAlone() && to("leaderboards", "trophy", _("Leaderboards")),
    to("preferences", "sliders", _("Preferences")),
    place("help", _("How to play"), showHelp),
  ];
}
