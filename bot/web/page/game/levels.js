// Choosing a level, or a deal by its number.

import { button, el, icon } from "../shell/dom.js";
import { openSheet } from "../shell/sheet.js";
import { _ } from "../shell/words.js";
import { deal } from "./dealing.js";

/** @import { DealRequest, View } from "./view.js" */

/** @param {string} mode @param {{usual?: string, from?: View}} context */
export function chooseLevel(mode, { usual, from }) {
  /** @param {Partial<DealRequest>} choice */
  const choose = (choice) => {
    sheet.close();
    void deal({ mode, ...choice }, from);
  };
  const levels = [
    ["easy", _("Easy"), _("Many cards play in a row.")],
    ["medium", _("Medium"), _("A few decisions count.")],
    ["hard", _("Hard"), _("The choice between cards decides the game.")],
    ["expert", _("Expert"), _("Very few routes win.")],
  ].map(([level, name = "", about], index) => {
    const element = button(
      name,
      () => choose({ level }),
      level === usual ? { kind: "primary" } : {},
    );
    const peaks = Array.from({ length: index + 1 }, () => icon("mountain"));
    element.classList.add("level");
    element.autofocus = level === usual;
    element.append(el("small", {}, about), el("span", "peaks", ...peaks));
    return element;
  });
  const label = _("Deal number");
  const entry = el("input", {
    class: "entry",
    "aria-label": label,
    placeholder: label,
    maxlength: 20,
    size: 16,
  });
  const byNumber = () => (entry.value.trim() ? choose({ deal: entry.value }) : entry.focus());
  entry.addEventListener("keyup", ({ key }) => key === "Enter" && byNumber());
  const numbered = el("div", "buttons", entry, button(_("Open"), byNumber));
  const sheet = openSheet(_("Choose a level"), ...levels, numbered);
}
