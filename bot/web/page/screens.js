// The screens around the table. The code and styles of each are fetched when it is first opened.

import { RequestError } from "./connection/errors.js";
import { el } from "./shell/dom.js";
import { stage } from "./shell/navigation.js";

/** @import { Maker } from "./shell/navigation.js" */

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();
let waiting = 0;

const BOARDS = "leaderboards/leaderboards";
const TOURNAMENTS = "tournaments/tournaments";
const RECORD = "review/record";
const replays = () => import("./review/replay.js");

export const SCREENS = {
  shop: lazy(() => import("./shop/shop.js"), "shop/shop"),
  preferences: lazy(() => import("./account/preferences.js"), "account/preferences"),
  leaderboards: lazy(() => import("./leaderboards/leaderboards.js"), BOARDS),
  tournaments: lazy(() => import("./tournaments/list.js"), TOURNAMENTS),
  tournament: lazy(() => import("./tournaments/tournament.js"), BOARDS, TOURNAMENTS),
  statistics: lazy(() => import("./stats/stats.js"), "stats/stats", "puzzles/progress"),
  puzzle: lazy(() => import("./puzzles/screen.js"), "puzzles/puzzle"),
  world: lazy(() => import("./campaign/world.js"), "campaign/map", "campaign/world"),
  map: lazy(() => import("./campaign/trail.js"), "campaign/map", "campaign/trail"),
  review: lazy(() => import("./review/review.js"), RECORD, "review/review"),
  replay: lazy(async () => ({ default: (await replays()).replayScreen }), RECORD),
  par_game: lazy(async () => ({ default: (await replays()).parGameScreen }), RECORD),
};

/** @param {() => Promise<{default: Maker}>} code @param {string[]} sheets @returns {Maker} */
function lazy(code, ...sheets) {
  return async (argument) => {
    waiting++;
    stage.ariaBusy = "true";
    try {
      const files = Promise.all([code(), ...["styles/screens", ...sheets].map(style)]);
      const [screen] = await files.catch((error) => {
        throw error instanceof SyntaxError ? error : new RequestError({ code: "dropped" });
      });
      return await screen.default(argument ?? {});
    } finally {
      if (--waiting === 0) stage.ariaBusy = null;
    }
  };
}

/** @param {string} name */
function style(name) {
  const loaded =
    styles.get(name) ??
    new Promise((resolve, reject) => {
      const link = el("link", {
        rel: "stylesheet",
        href: new URL(`${name}.css`, import.meta.url).href,
      });
      link.addEventListener("load", resolve);
      link.addEventListener("error", () => {
        styles.delete(name);
        link.remove();
        reject(new Error(`${link.href} did not load`));
      });
      document.head.append(link);
    });
  styles.set(name, loaded);
  return loaded;
}
