// The trail of one range, from its first stage at the bottom to its last under the skyline.

import { deal } from "../game/dealing.js";
import { backdropUrl } from "../shell/assets.js";
import { button, el, fill, setVariables } from "../shell/dom.js";
import { applyLook } from "../shell/look.js";
import { go, titled } from "../shell/navigation.js";
import { svg } from "../shell/parts.js";
import { ask, report } from "../shell/server.js";
import { agree } from "../shell/sheet.js";
import { _ } from "../shell/words.js";
import { land } from "./land.js";
import { keepArranged, pathThrough, switchbacks } from "./route.js";
import { playButton, stageButton, starChip } from "./stage.js";

/** @import { Look } from "../shell/look.js" */
/** @import { Range, Stage } from "./stage.js" */
/** @typedef {{price: number, text: string}} Bypass */
/**
 * @typedef {object} Trail
 * @property {Look} look
 * @property {Range} range
 * @property {Stage[]} stages
 * @property {Stage} offered the one being played, or else the furthest
 * @property {number} furthest
 * @property {number} coins
 * @property {Bypass | null} bypass a way round the furthest
 */

const WIDE = 700;
const WIDEST_PATH = 900;

/** @param {{stage?: number | null}} wanted */
export default async function trailScreen({ stage }) {
  /** @type {Trail} */
  const trail = await ask("trail", { stage }, { repeat: true });
  const { range, stages, furthest, bypass } = trail;
  applyLook(trail.look);
  const stops = stages.map((each) => el("li", {}, stageButton(each, each.number === furthest)));
  const ground = svg("svg", { "aria-hidden": "true" });
  const map = el("div", "map", ground, el("p", "blurb", range.blurb), el("ol", "bare", ...stops));
  setVariables(map, { picture: `url("${backdropUrl(range.backdrop)}")` });
  const element = titled(range.name, starChip(range.stars), map);
  element.classList.add("trail");
  element.dataset.range = range.backdrop;
  // The footer comes first for the keyboard, so that the next stage is the first stop.
  element.prepend(
    el(
      "footer",
      {},
      playButton(trail.offered),
      bypass &&
        button(_("Skip it"), () => goRound(furthest, bypass), { ...bypass, coins: trail.coins }),
      button(_("World map"), () => go("world").catch(report), { icon: "map" }),
      button(_("Shop"), () => go("shop").catch(report), { icon: "coin" }),
    ),
  );

  /** @param {number} width */
  function arrange(width) {
    const wide = width >= WIDE;
    const horizon = Math.min(width * 0.47 + 50, 520);
    const margin = Math.max(width / 7, (width - WIDEST_PATH) / 2);
    // A wide trail is short enough to be seen whole, if it climbs into the scenery.
    const shape = wide
      ? { columns: 8, rowHeight: 118, top: horizon * 0.4 }
      : { columns: 4, rowHeight: 138, top: horizon + 16 };
    const room = { width, margin, ...shape };
    const points = switchbacks(stops.length, room);
    const bottom = (points[0]?.y ?? 0) + 72;
    setVariables(map, { height: `${bottom}px`, horizon: `${horizon}px`, width: `${width}px` });
    fill(
      ground,
      ...land(range.backdrop, points, { ...room, top: horizon, bottom }),
      ...pathThrough(points, furthest - range.first + 1),
    );
    for (const [index, { x, y }] of points.entries()) {
      setVariables(stops[index] ?? map, { x: `${x}px`, y: `${y}px` });
    }
  }

  const here = stops[furthest - range.first] ?? stops[(stage ?? 0) - range.first];
  return { element, leave: keepArranged(map, arrange, here) };
}

/** @param {number} stage @param {Bypass} bypass */
async function goRound(stage, bypass) {
  const title = _("Stage {number}", { number: stage });
  if (!(await agree({ ...bypass, title, yes: _("Skip it"), no: _("Not now") }))) return;
  const paid = await ask("bypass", { stage, confirmed: true }, { repeat: true }).catch(report);
  if (paid) await deal({ mode: "campaign", stage: stage + 1 });
}
