// A path that climbs from side to side through a list of stops. All in CSS pixels.

import { svg } from "../shell/parts.js";

/** @typedef {{x: number, y: number}} Point */

/**
 * The first stop is at the bottom left. Each row rises as it goes, and turns back at its end.
 * @param {number} count
 * @param {{width: number, columns: number, margin: number, rowHeight: number, top: number}} room
 * @returns {Point[]}
 */
export function switchbacks(count, { width, columns, margin, rowHeight, top }) {
  const rows = Math.ceil(count / columns);
  const rise = rowHeight * 0.3;
  return Array.from({ length: count }, (_stop, index) => {
    const row = Math.floor(index / columns);
    const along = (index % columns) / (columns - 1);
    const sway = columns > 2 ? Math.sin(along * 2 * Math.PI + row) * rowHeight * 0.06 : 0;
    return {
      x: margin + (row % 2 ? 1 - along : along) * (width - 2 * margin),
      y: top + (rows - 1 - row) * rowHeight + (1 - along) * rise + sway,
    };
  });
}

/** The whole path, and over it the part that has been walked. @param {Point[]} stops @param {number} reached how many */
export function pathThrough(stops, reached) {
  const d = curve(stops, stops.length);
  return [
    svg("path", { class: "verge", d }),
    svg("path", { class: "road", d }),
    svg("path", { class: "steps", d }),
    svg("path", { class: "walked", d: curve(stops, reached) }),
  ];
}

/** A Catmull-Rom spline through the first `count` stops. @param {Point[]} stops @param {number} count */
function curve(stops, count) {
  const pieces = stops.slice(0, count).map((to, index) => {
    const from = stops[index - 1];
    if (!from) return `M${to.x} ${to.y}`;
    const [before, after] = [stops[index - 2] ?? from, stops[index + 1] ?? to];
    const leaving = [from.x + (to.x - before.x) / 4, from.y + (to.y - before.y) / 4];
    const arriving = [to.x - (after.x - from.x) / 4, to.y - (after.y - from.y) / 4];
    return `C${leaving} ${arriving} ${to.x} ${to.y}`;
  });
  return pieces.join("");
}

/**
 * Lays a map out whenever its width changes, and brings `here` into view.
 * @param {HTMLElement} map @param {(width: number) => void} arrange @param {Element | undefined} here
 */
export function keepArranged(map, arrange, here) {
  let width = 0;
  const observer = new ResizeObserver(() => {
    if (map.clientWidth === width) return;
    width = map.clientWidth;
    arrange(width);
    const [scroller, box] = [map.parentElement, here?.getBoundingClientRect()];
    if (!scroller || !box) return;
    scroller.scrollTop += box.y - scroller.getBoundingClientRect().y - scroller.clientHeight * 0.55;
  });
  // Its own height is what `arrange` changes, so it is the window onto it that is watched.
  if (map.parentElement) observer.observe(map.parentElement);
  return () => observer.disconnect();
}
