// Which screen is showing, and the way back. The address never changes, since an Activity's frame
// cannot be navigated.

import { RequestError } from "../connection/errors.js";
import { animate } from "./device.js";
import { el, iconButton } from "./dom.js";
import { rememberedTrail, rememberTrail } from "./history.js";
import { report, socket } from "./server.js";
import { closeSheets } from "./sheet.js";
import { _ } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @typedef {{element: HTMLElement, leave?: () => void}} Screen */
/** @typedef {(argument: any) => Screen | Promise<Screen>} Maker */
/** @import { Stop } from "./history.js" */

const PATIENCE_MS = 3000;

export const stage = el("main", "stage");

/** @type {Map<string, Maker>} */
const makers = new Map();
/** @type {Stop[]} */
let trail = [];
/** @type {Screen | null} */
let showing = null;
let latest = 0;

/** Screens are known by name, so that none has to import another. @param {Record<string, Maker>} screens */
export function addScreens(screens) {
  for (const [name, maker] of Object.entries(screens)) makers.set(name, maker);
}

/** @param {string} name */
export function hasScreen(name) {
  return makers.has(name);
}

/**
 * Opens a screen. If it is already on the way back, what came after it is forgotten.
 * @param {string} name @param {unknown} [argument]
 */
export function go(name, argument) {
  const earlier = trail.findIndex((stop) => stop.name === name);
  const kept = earlier < 0 ? trail : trail.slice(0, earlier);
  return show([...kept, { name, argument }]);
}

/** Opens the screen that was showing before a reload. Resolves with whether there was one. */
export async function restore() {
  const stops = rememberedTrail().filter(({ name }) => name !== "trouble");
  if (stops.length > 0) await show(stops);
  return stops.length > 0;
}

/** A screen calls this when it has changed the argument that it was opened with. */
export function rememberPlace() {
  rememberTrail(trail);
}

export function back() {
  return trail.length > 1 ? show(trail.slice(0, -1)) : go("home");
}

function goBack() {
  return back().catch(report);
}

/**
 * The usual screen: a bar with the way back, over content that scrolls.
 * @param {string} title @param {Child} corner what stands at the bar's far end
 * @param {Child[]} content
 */
export function titled(title, corner, ...content) {
  const bar = el(
    "header",
    "bar",
    iconButton("back", _("Back"), goBack),
    el("h1", {}, title),
    corner,
  );
  return el("section", "titled", bar, el("div", "content", ...content));
}

/**
 * A screen that the server holds up is given up, so that it does not open later by itself.
 * @param {Promise<Screen>} making @returns {Promise<Screen>}
 */
function unlessStalled(making) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      if (!showing || socket.answering) return;
      reject(new RequestError({ code: "dropped" }));
      making.then((screen) => screen.leave?.()).catch(() => {});
    }, PATIENCE_MS);
    making.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** @param {Stop[]} stops */
async function show(stops) {
  const stop = stops.at(-1);
  const make = stop && makers.get(stop.name);
  if (!make) throw new Error(`there is no screen called ${stop?.name}`);
  const turn = ++latest;
  const screen = await unlessStalled(Promise.resolve(make(stop.argument)));
  if (turn !== latest) return screen.leave?.();
  showing?.leave?.();
  closeSheets();
  showing = screen;
  trail = stops;
  stage.dataset.screen = stop.name;
  stage.replaceChildren(screen.element);
  screen.element.tabIndex = -1;
  screen.element.focus({ preventScroll: true });
  animate(screen.element, { opacity: [0, 1] }, { duration: 200 });
  rememberPlace();
}

window.addEventListener("popstate", () => {
  const sheet = [...document.querySelectorAll("dialog")].findLast(({ open }) => open);
  if (sheet) {
    sheet.close();
    rememberPlace();
  } else if (showing) void goBack();
});
