// The player's switches. Those for sound belong to the device, and the rest to the player.

import { reminderSetting } from "../reminders/reminder.js";
import { el, toggle } from "../shell/dom.js";
import { applyLook } from "../shell/look.js";
import { go, titled } from "../shell/navigation.js";
import { panel } from "../shell/parts.js";
import { ask, isAlone, report, socket } from "../shell/server.js";
import { _, speak } from "../shell/words.js";
import { soundSwitches } from "../sound/sound.js";
import { cardFace } from "../table/card.js";

/** @import { Reminder } from "../reminders/reminder.js" */

/** @typedef {Record<string, string>} Names of the languages, by code */

export default async function preferencesScreen() {
  /** @type {{switches: Record<string, boolean>, reminder: Reminder, language: string | null, languages: Names}} */
  const { switches, reminder, language, languages } = await ask(
    "preferences",
    {},
    { repeat: true },
  );

  /** @param {string} name @param {string} label @param {string} meaning */
  function setting(name, label, meaning) {
    const row = toggle(label, switches[name] ?? false, async (on) => {
      const saved = await ask("prefer", { name, on }, { repeat: true }).catch(report);
      if (saved) applyLook(saved.look);
      else if (input) input.checked = !on;
    });
    const input = row.querySelector("input");
    input?.setAttribute("aria-describedby", `about-${name}`);
    return el("div", "setting", row, el("p", { class: "muted", id: `about-${name}` }, meaning));
  }

  const element = titled(
    _("Preferences"),
    null,
    panel(
      _("Table"),
      el(
        "div",
        { class: "suits", "aria-hidden": "true" },
        ...["AS", "KH", "QD", "JC"].map(cardFace),
      ),
      setting("four_colour", _("Four-colour pack"), _("Gives every suit a colour of its own.")),
      setting("compass", _("Altimeter Compass"), _("Marks every card that fits.")),
      setting("motion", _("Motion"), _("Cards glide, and peaks burst into light.")),
    ),
    panel(_("Sound"), el("div", {}, ...soundSwitches())),
    panel(_("Language"), languageMenu(language, languages)),
    !isAlone() &&
      panel(
        _("In chat"),
        setting("private", _("Private games"), _("When on, only you see your new games.")),
        setting(
          "text_board",
          _("Text board"),
          _("Words and no pictures: for a screen reader or a slow connection."),
        ),
        reminderSetting(reminder),
      ),
  );
  element.classList.add("preferences");
  return { element };
}

/** @param {string | null} chosen @param {Names} names */
function languageMenu(chosen, names) {
  const menu = el(
    "select",
    { class: "entry", "aria-label": _("Language") },
    el("option", { value: "" }, isAlone() ? _("Automatic") : _("Same language as Discord")),
    ...Object.entries(names).map(([code, name]) =>
      el("option", { value: code, lang: code.replace("_", "-"), selected: code === chosen }, name),
    ),
  );
  menu.addEventListener("change", async () => {
    const code = menu.value || null;
    if (!(await ask("language", { code }, { repeat: true }).catch(report))) return;
    const stopListening = socket.on("welcome", async ({ words }) => {
      stopListening();
      speak(words.locale, words.catalogue);
      if (!menu.isConnected) return;
      await go("preferences").catch(report);
      document.querySelector("select")?.focus();
    });
    socket.reopen();
  });
  return menu;
}
