// The page's one socket, and the server's clock.

import { RequestError } from "../connection/errors.js";
import { STALL_MS } from "../connection/socket.js";
import { el } from "./dom.js";
import { toast } from "./notices.js";
import { _ } from "./words.js";

/** @import { Socket } from "../connection/socket.js" */

const REFRESH_MS = 5000;

export const offlineBanner = el("div", { role: "status" });

/** @type {Socket} Set before any screen is shown. */
export let socket;
let alone = false;
let clock = { ahead: 0, doubt: Number.POSITIVE_INFINITY };

/** @param {Socket} opened */
export function useSocket(opened) {
  socket = opened;
  socket.on("offline", ({ error }) => {
    // A blink in the connection is not worth a banner.
    setTimeout(() => socket.online || showBanner(error.message || _("Reconnecting…")), STALL_MS);
  });
  socket.on("stalled", () => showBanner(_("Waiting for the server…")));
  socket.on("answering", () => offlineBanner.replaceChildren());
  socket.on("signed_out", () => offlineBanner.replaceChildren());
  socket.on("welcome", (welcome) => {
    alone = welcome.alone;
    offlineBanner.replaceChildren();
    clock = { ahead: welcome.now - Date.now(), doubt: Number.POSITIVE_INFINITY };
  });
}

/** @param {string} text */
function showBanner(text) {
  offlineBanner.replaceChildren(el("p", "offline", text));
}

/**
 * Keeps a screen true: `show` is given each new answer of `read`. A read that fails says nothing,
 * since the banner does.
 * @template Answer
 * @param {Answer} shown @param {() => Promise<Answer>} read @param {(answer: Answer) => void} show
 * @returns {{load: () => Promise<void>, stop: () => void}}
 */
export function keepFresh(shown, read, show) {
  let [latest, turn] = [content(shown), 0];
  async function load() {
    const own = ++turn;
    const answer = await read();
    if (own !== turn || content(answer) === latest) return;
    latest = content(answer);
    show(answer);
  }
  const refresh = () => document.hidden || !socket.answering || load().catch(() => {});
  const timer = setInterval(refresh, REFRESH_MS);
  const listeners = ["welcome", "game_changed"].map((type) => socket.on(type, refresh));
  document.addEventListener("visibilitychange", refresh);
  function stop() {
    turn++;
    clearInterval(timer);
    document.removeEventListener("visibilitychange", refresh);
    for (const stopListening of listeners) stopListening();
  }
  return { load, stop };
}

/** An answer without its `id`, which differs every time. @param {any} answer */
function content(answer) {
  return JSON.stringify({ ...answer, id: null });
}

/** As `socket.ask`. A reply that gives the time sets the clock. @type {Socket["ask"]} */
export async function ask(type, fields, options) {
  const sent = Date.now();
  const reply = await socket.ask(type, fields, options);
  const doubt = (Date.now() - sent) / 2;
  if (reply.now && doubt < clock.doubt) clock = { ahead: reply.now - (sent + doubt), doubt };
  return reply;
}

/** Whether this is a table for one, with no Discord behind it. */
export function isAlone() {
  return alone;
}

export function serverTime() {
  return Date.now() + clock.ahead;
}

/** Says why a request failed. Anything else is a fault, and is thrown on. @param {unknown} error */
export function report(error) {
  if (!(error instanceof RequestError)) throw error;
  toast(error.message || noAnswer());
}

export function noAnswer() {
  return _("The server is not answering. Try that again in a moment.");
}
