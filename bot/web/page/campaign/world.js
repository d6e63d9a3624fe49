// The world map: the eight ranges, in the order that they are climbed.

import { backdropUrl } from "../shell/assets.js";
import { el, fill, icon, setVariables } from "../shell/dom.js";
import { applyLook } from "../shell/look.js";
import { go, titled } from "../shell/navigation.js";
import { toast } from "../shell/notices.js";
import { dotted, drawing, pressable, styled, svg } from "../shell/parts.js";
import { ask, report } from "../shell/server.js";
import { _, ngettext, number } from "../shell/words.js";
import { keepArranged, pathThrough, switchbacks } from "./route.js";
import { starChip } from "./stage.js";

/** @import { Range } from "./stage.js" */

const WIDE = 640;

export default async function worldScreen() {
  const world = await ask("world", {}, { repeat: true });
  applyLook(world.look);
  /** @type {Range[]} */
  const ranges = world.ranges;
  const stops = ranges.map((range) => el("li", {}, rangeButton(range)));
  const path = svg("svg", { "aria-hidden": "true" });
  const map = el("div", "map", path, el("ol", "bare", ...stops));
  const element = titled(_("World map"), starChip(world.stars), map);
  element.classList.add("world");
  element.append(
    el("footer", {}, el("p", "chip", icon("flag"), dotted(world.progress, world.title))),
  );

  /** @param {number} width */
  function arrange(width) {
    const columns = width < WIDE ? 2 : 4;
    const size = Math.min((width / columns) * 0.66, 176);
    const margin = Math.max(width / columns / 2, (width - 860) / 2);
    const rowHeight = size + (width < WIDE ? 126 : 150);
    const points = switchbacks(stops.length, {
      width,
      columns,
      margin,
      rowHeight,
      top: size / 2 + 42,
    });
    const height = (points[0]?.y ?? 0) + size / 2 + 64;
    setVariables(map, { size: `${size}px`, height: `${height}px` });
    fill(path, ...pathThrough(points, ranges.filter(({ open }) => open).length));
    for (const [index, { x, y }] of points.entries()) {
      setVariables(stops[index] ?? map, { x: `${x}px`, y: `${y}px` });
    }
  }

  return {
    element,
    leave: keepArranged(map, arrange, stops[ranges.findIndex(({ here }) => here)]),
  };
}

/** @param {Range} range */
function rangeButton(range) {
  const condition = _("Finish range {number}", { number: range.number - 1 });
  const won = _("{won} of {stages} stages", { won: range.won, stages: range.stages });
  const stars = ngettext("{count} star", "{count} stars", range.stars);
  const count = `${number(range.stars)} / ${number(range.mostStars)}`;
  const picture = `url("${backdropUrl(range.backdrop)}")`;
  return pressable(
    {
      class: `range ${range.open ? "" : "locked"}`,
      "aria-current": range.here && "step",
    },
    () => (range.open ? go("map", { stage: range.first }).catch(report) : toast(condition)),
    styled(el("span", "view"), { picture, share: range.won / range.stages }),
    el("span", "ordinal", number(range.number)),
    range.open ? range.here && icon("flag", "marker") : drawing("lock", "shut"),
    range.golds === range.stages && icon("medal", "won gold"),
    el(
      "span",
      "plate",
      el("strong", {}, range.name),
      range.open && el("span", { role: "img", "aria-label": stars }, icon("star"), count),
    ),
    el("span", "unseen", range.open ? won : condition),
  );
}
