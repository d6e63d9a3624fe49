// One entry in the browser's history lets a phone's Back button mean ours, and lets a reload
// return to the same screen. An Activity's frame has neither.

/** @typedef {{name: string, argument: unknown}} Stop */

/** Makes sure that Back has an entry to leave, so that it does not leave the page. */
export function catchBack() {
  if (window.parent === window && !history.state?.away) history.pushState({ away: true }, "");
}

/** @param {Stop[]} trail the screens from Home to the one that is showing */
export function rememberTrail(trail) {
  if (trail.at(-1)?.name !== "home") catchBack();
  if (history.state?.away) history.replaceState({ away: true, trail: JSON.stringify(trail) }, "");
}

/** @returns {Stop[]} */
export function rememberedTrail() {
  return JSON.parse(history.state?.trail ?? "[]");
}
