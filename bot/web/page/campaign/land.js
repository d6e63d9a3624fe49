// The ground that a trail crosses: a slope for each bend, with trees and rocks clear of the path.

import { peakUrl } from "../shell/assets.js";
import { setAttributes } from "../shell/dom.js";
import { drawing, svg } from "../shell/parts.js";

/** @import { Point } from "./route.js" */

/** @type {Record<string, string[]>} By the range's backdrop. */
const FEATURES = {
  valley: ["pine"],
  glacier: ["shards"],
  crags: ["rocks", "pine", "rocks"],
  gorge: ["rocks", "pine"],
  caldera: ["rocks"],
  plateau: ["pine", "pine", "shards"],
  storm: ["pine", "rocks"],
  everest: ["rocks", "shards", "rocks"],
};
const PEAK = 104;
const CLEARANCE = 44;
const AREA_PER_TRY = 2600;
const TENT_EVERY = 17;

/** The same every time, from 0 up to 1. @param {number} seed */
function scatter(seed) {
  return Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;
}

/**
 * @param {string} backdrop @param {Point[]} stops
 * @param {{width: number, top: number, bottom: number, rowHeight: number, columns: number}} room
 */
export function land(backdrop, stops, { width, top, bottom, rowHeight, columns }) {
  const slopes = [];
  for (let y = top + rowHeight / 3, turn = 1; y < bottom; y += rowHeight, turn = -turn) {
    const lean = turn * rowHeight * 0.22;
    const crest = `M0 ${y + lean}C${width / 3} ${y - lean * 2} ${width / 1.6} ${y + lean * 1.5} ${width} ${y - lean}`;
    slopes.push(svg("path", { class: "slope", d: `${crest}V${bottom}H0z` }));
  }

  const taken = stops.flatMap((stop, index) => {
    const next = stops[index + 1] ?? stop;
    return [stop, { x: (stop.x + next.x) / 2, y: (stop.y + next.y) / 2 }];
  });
  // A mountain stands in each bend, where the path's two arms are furthest apart.
  const peaks = stops.flatMap((stop, index) => {
    if (index % columns !== 1 || stop.y - rowHeight < top) return [];
    const [x, y] = [stop.x, stop.y - rowHeight / 2];
    taken.push({ x: x - 30, y: y + 20 }, { x, y }, { x: x + 30, y: y + 20 });
    const box = { x: x - PEAK / 1.5, y: y - PEAK / 2, width: PEAK / 0.75, height: PEAK };
    return svg("image", { class: "hill", href: peakUrl(backdrop), ...box });
  });
  const kinds = FEATURES[backdrop] ?? [];
  const spots = Array.from({ length: (width * (bottom - top)) / AREA_PER_TRY }, (_spot, seed) => ({
    x: scatter(seed + 1) * width,
    y: top + 24 + scatter(seed + 0.5) * (bottom - top),
  })).filter((spot) => {
    const clear = taken.every(({ x, y }) => Math.hypot(x - spot.x, y - spot.y) > CLEARANCE);
    if (clear) taken.push(spot);
    return clear;
  });
  const features = spots
    .sort((one, other) => one.y - other.y)
    .map(({ x, y }, index) => {
      const kind = index % TENT_EVERY === 9 ? "tent" : (kinds[index % kinds.length] ?? "rocks");
      const size = 26 + scatter(index + 7) * 20;
      const feature = drawing(kind, "feature");
      setAttributes(feature, {
        x: x - size / 2,
        y: y - size * 0.8,
        width: size,
        height: size / 0.75,
      });
      return feature;
    });
  return [...slopes, ...peaks, ...features];
}
