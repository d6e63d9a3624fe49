// Short messages: toasts for everyone, and announcements for screen readers alone.

import { animate } from "./device.js";
import { el } from "./dom.js";

const SHORTEST_MS = 2500;
const MS_PER_LETTER = 45;
const KEPT_ANNOUNCEMENTS = 4;

const toasts = el("div", "toasts");
const log = el("div", { class: "unseen", role: "log" });
export const notices = el("div", {}, log);

/** Remove what it returns, once it is no longer true. @param {string} text */
export function toast(text) {
  const line = el("p", { class: "toast", role: "alert" }, text);
  // Outside an open dialog it would be dimmed, and unread.
  (document.querySelector("dialog[open]") ?? notices).append(toasts);
  toasts.replaceChildren(line);
  animate(line, { opacity: [0, 1], translate: ["0 -12px", "0 0"] }, { duration: 180 });
  setTimeout(() => line.remove(), SHORTEST_MS + MS_PER_LETTER * text.length);
  return line;
}

/** @param {string} text */
export function announce(text) {
  log.append(el("p", {}, text));
  if (log.childElementCount > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
}
