// The hour of the daily's reminder, which is read on this device's clock.

import { el, setText } from "../shell/dom.js";
import { ask, report } from "../shell/server.js";
import { _ } from "../shell/words.js";

/** @typedef {{hour: number | null, about: string, hours: [number | null, string][]}} Reminder */

/** @param {Reminder} reminder */
export function reminderSetting(reminder) {
  let saved = reminder;
  const about = el("p", { class: "muted", id: "about-reminder" });
  const menu = el(
    "select",
    { "aria-describedby": about.id },
    ...saved.hours.map(([, label]) => el("option", {}, label)),
  );

  function show() {
    menu.selectedIndex = saved.hours.findIndex(([hour]) => hour === saved.hour);
    setText(about, saved.about);
  }

  menu.addEventListener("change", async () => {
    const hour = saved.hours[menu.selectedIndex]?.[0];
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    const reply = await ask("remind", { hour, zone }, { repeat: true }).catch(report);
    if (reply) saved = reply.reminder;
    show();
  });
  show();
  return el("div", "reminder", el("label", {}, el("span", {}, _("Daily reminder")), menu), about);
}
