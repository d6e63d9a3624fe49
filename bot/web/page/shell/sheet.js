// Dialogs. On a phone they rise from the bottom, where the thumb is.

import { button, el, iconButton } from "./dom.js";
import { catchBack } from "./history.js";
import { _ } from "./words.js";

/** @import { Child } from "./dom.js" */

/**
 * Opens a dialog, which is closed by its `close()`, Escape, Back, its cross or a tap outside.
 * @param {string} title @param {Child[]} content
 */
export function openSheet(title, ...content) {
  const cross = iconButton("cross", _("Close"), () => sheet.close());
  const body = el("div", "sheet-body", el("h2", {}, title), ...content, cross);
  const sheet = el("dialog", { class: "sheet", "aria-label": title }, body);
  sheet.addEventListener("close", () => sheet.remove());
  sheet.addEventListener("click", (event) => event.target === sheet && sheet.close());
  document.body.append(sheet);
  sheet.showModal();
  catchBack();
  return sheet;
}

export function closeSheets() {
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
}

/**
 * Asks before doing something. The safe answer has the focus.
 * @param {{title: string, text: string, yes: string, no?: string, price?: number,
 *   danger?: boolean}} question
 * @returns {Promise<boolean>}
 */
export function agree({ title, text, yes, no = _("Cancel"), price = 0, danger = false }) {
  const answers = el(
    "div",
    "buttons",
    button(no, () => sheet.close()),
    button(yes, () => sheet.close("yes"), { kind: danger ? "danger" : "primary", price }),
  );
  const sheet = openSheet(title, el("p", {}, text), answers);
  return new Promise((resolve) => {
    sheet.addEventListener("close", () => resolve(sheet.returnValue === "yes"));
  });
}
