// The menu of a game in play.

import { button, el } from "../shell/dom.js";
import { go, hasScreen } from "../shell/navigation.js";
import { report } from "../shell/server.js";
import { openSheet } from "../shell/sheet.js";
import { _ } from "../shell/words.js";
import { soundSwitches } from "../sound/sound.js";
import { deal } from "./dealing.js";
import { chooseLevel } from "./levels.js";

/** @import { View } from "./view.js" */

/** @param {View} view @param {() => void} giveUp */
export function showMenu(view, giveUp) {
  /** @param {string} label @param {() => unknown} action @param {Parameters<typeof button>[2]} [look] */
  const item = (label, action, look) =>
    button(
      label,
      () => {
        sheet.close();
        action();
      },
      look,
    );
  /** @param {string} screen @param {string} label @param {string} picture */
  const place = (screen, label, picture) =>
    hasScreen(screen) &&
    item(label, () => go(screen, { stage: view.stage }).catch(report), { icon: picture });
  const levelled = view.onward.some(({ request }) => request.level);
  const sheet = openSheet(
    view.title,
    view.assistance && el("p", "muted", view.assistance),
    el("div", {}, ...soundSwitches()),
    el(
      "div",
      "buttons",
      ...view.onward.map(({ label, request }) => item(label, () => deal(request, view))),
      levelled && item(_("Change level"), () => chooseLevel(view.mode, { from: view })),
      view.offers.finish?.allowed && item(_("Give up"), giveUp),
    ),
    el(
      "div",
      "buttons",
      place("preferences", _("Preferences"), "sliders"),
      view.stage !== null && place("map", _("Map"), "map"),
      place("home", _("Home"), "home"),
    ),
    button(_("Keep playing"), () => sheet.close(), { kind: "primary" }),
  );
}
