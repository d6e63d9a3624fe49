// The second half of a double tap must not land on whatever the first has put under the finger.

const WITHIN_MS = 650;
const WITHIN_PIXELS = 32;
const CONTROLS = "button, a, input, select, dialog";
/** Cards are played as fast as they open, and one lies under another. */
const CARDS = ".game .table";

export function ignoreSecondTaps() {
  /** @type {{at: number, x: number, y: number, control: Element, onCards: boolean} | null} */
  let first = null;

  /** @param {MouseEvent} event */
  function judge(event) {
    const target = event.target instanceof Element ? event.target : null;
    const control = target?.closest("label") ?? target?.closest(CONTROLS);
    // Keys and screen readers click with no `detail`.
    if (!control || event.detail === 0) return;
    const { timeStamp: at, clientX: x, clientY: y } = event;
    const onCards = control.closest(CARDS) !== null;
    const isSecond =
      first && at - first.at < WITHIN_MS && Math.hypot(x - first.x, y - first.y) < WITHIN_PIXELS;
    if (first && isSecond && !(onCards && first.onCards) && !isSame(control, first.control)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = { at, x, y, control, onCards };
    }
  }

  addEventListener("click", judge, { capture: true });
}

/** A control that is drawn again keeps its `data-key`. @param {Element} one @param {Element} other */
function isSame(one, other) {
  const key = one.getAttribute("data-key");
  return one === other || (key !== null && key === other.getAttribute("data-key"));
}
