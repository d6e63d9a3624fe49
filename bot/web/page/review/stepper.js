// A place in a list of frames, and the buttons, slider and keys that move it.

import { el, icon, setAttributes, setVariables } from "../shell/dom.js";
import { drawing, pressable } from "../shell/parts.js";
import { _ } from "../shell/words.js";

/** @import { Frame } from "./record.js" */

export class Stepper {
  at = 0;
  slider = el("input", { type: "range", class: "slider", min: 0, "aria-label": _("Move") });
  first = this.#button(drawing("first"), _("First move"), () => 0);
  previous = this.#button(icon("back"), _("Previous move"), () => this.at - 1);
  next = this.#button(icon("forward"), _("Next move"), () => this.at + 1);
  last = this.#button(drawing("last"), _("Last move"), () => this.end);
  #frames;
  #show;

  /** @param {Frame[]} frames @param {(frame: Frame, byHand: boolean) => void} show */
  constructor(frames, show) {
    this.#frames = frames;
    this.#show = show;
    this.end = frames.length - 1;
    this.slider.max = String(this.end);
    this.slider.addEventListener("input", () => this.go(this.slider.valueAsNumber));
  }

  /** @param {number} step */
  go(step, byHand = true) {
    this.at = Math.max(0, Math.min(step, this.end));
    const frame = this.#frames[this.at];
    if (!frame) return;
    this.slider.value = String(this.at);
    setVariables(this.slider, { share: this.at / Math.max(this.end, 1) });
    setAttributes(this.slider, { "aria-valuetext": this.caption(frame) });
    for (const each of [this.first, this.previous]) each.ariaDisabled = `${this.at === 0}`;
    for (const each of [this.next, this.last]) each.ariaDisabled = `${this.at === this.end}`;
    this.#show(frame, byHand);
  }

  /** @param {Frame} frame the one showing */
  caption({ name, move }) {
    if (this.at === this.end && move === null) return name;
    return _("Move {number}: {card}", { number: this.at + 1, card: name });
  }

  /** @param {Record<string, () => unknown>} more by key @returns {() => void} Stops listening. */
  listen(more) {
    /** @type {Record<string, () => unknown>} */
    const keys = {
      ArrowLeft: () => this.go(this.at - 1),
      ArrowRight: () => this.go(this.at + 1),
      Home: () => this.go(0),
      End: () => this.go(this.end),
      ...more,
    };
    const press = (/** @type {KeyboardEvent} */ event) => {
      const action = keys[event.key];
      const taken = event.key === " " && event.target instanceof HTMLButtonElement;
      if (!action || taken || event.ctrlKey || event.metaKey || event.altKey) return;
      // The screen may never have been shown, or may lie under a dialog.
      if (!this.slider.isConnected || document.querySelector("dialog")) return;
      event.preventDefault();
      action();
    };
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  }

  /** @param {Element} picture @param {string} label @param {() => number} step */
  #button(picture, label, step) {
    const attributes = { class: "round", "aria-label": label, title: label };
    return pressable(attributes, () => this.go(step()), picture);
  }
}
