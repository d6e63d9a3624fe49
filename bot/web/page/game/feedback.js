// What a move sounds like, feels like and is announced as.

import { mayMove } from "../shell/device.js";
import { announce, toast } from "../shell/notices.js";
import { _, number } from "../shell/words.js";
import { sound } from "../sound/sound.js";
import { aboutMove } from "../table/describe.js";
import { confetti } from "../table/effects.js";
import { float, middle } from "../table/motion.js";
import { FACE_DOWN, WILD } from "../table/position.js";

/** @import { Changes, Position } from "../table/position.js" */
/** @import { Table } from "../table/table.js" */

const CHEERED_EVERY = 5;
const EDGE = 40;

/** @type {HTMLElement | undefined} */
let complaint;

export function complainOfMisfit() {
  complaint = toast(_("That card is not one higher or lower than the pile."));
}

/** It was about the last tap, so the next one ends it. */
export function dropComplaint() {
  complaint?.remove();
}

/** @param {Table} table @param {Position} before @param {Position} after @param {Changes & {boxes: Map<number, DOMRect>}} changes @param {boolean} scored */
export function respond(table, before, after, changes, scored) {
  const { cleared, returned, drawn, thawed, unlocked, summits } = changes;
  const won = cleared.length > 0 && after.held.length === 0;
  if (cleared.length > 0) sound("play", Math.max(after.chain, 1));
  else if (returned.length > 0 || drawn < 0) sound("undo");
  else if (drawn > 0) sound("draw");
  else if (after.pile === WILD && before.pile !== WILD) sound("tool");
  if (thawed.length > 0) sound("ice");
  if (unlocked.length > 0) sound("unlock");
  if (summits.length > 0) sound("peak");
  if (won) {
    sound("win");
    confetti();
  }
  if (cleared.length > 0) buzz(summits.length > 0 ? 30 : 8);

  const [origin] = changes.boxes.values();
  if (scored && origin && after.score > before.score) {
    const { x, y } = middle(origin);
    const onScreen = Math.max(EDGE, Math.min(x, innerWidth - EDGE));
    float(`+${number(after.score - before.score)}`, { x: onScreen, y });
    if (after.chain > 0 && after.chain % CHEERED_EVERY === 0 && !won) {
      const field = table.field.element.getBoundingClientRect();
      const cheer = _("Chain of {length}!", { length: after.chain });
      float(cheer, { x: middle(field).x, y: field.top + Math.max(56, field.height / 6) }, "large");
    }
  }
  const moved = after.pile !== before.pile || cleared.length + returned.length > 0;
  if (moved && after.pile !== FACE_DOWN) announce(aboutMove(after, changes));
}

/** @param {number} milliseconds */
function buzz(milliseconds) {
  if (mayMove() && navigator.userActivation?.isActive) navigator.vibrate?.(milliseconds);
}
