// Builds elements. Text is only ever added as text.

import { ICONS } from "./assets.js";
import { _, number } from "./words.js";

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

const SVG = "http://www.w3.org/2000/svg";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Attributes} attributes or only its classes
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, typeof attributes === "string" ? { class: attributes } : attributes);
  fill(element, ...children);
  return element;
}

/** Replaces what an element holds. @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
}

/** False and null remove an attribute. @param {Element} element @param {Attributes} attributes */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) {
      element.removeAttribute(name);
    } else {
      const text = value === true ? "" : String(value);
      if (element.getAttribute(name) !== text) element.setAttribute(name, text);
    }
  }
}

/** @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Sets CSS variables, which is how a script hands measures to a style sheet.
 * @param {HTMLElement} element @param {Record<string, string | number>} variables
 */
export function setVariables(element, variables) {
  for (const [name, value] of Object.entries(variables)) {
    element.style.setProperty(`--${name}`, String(value));
  }
}

/** A drawing that screen readers skip. @param {string} name @param {string} [classes] */
export function icon(name, classes = "icon", sheet = ICONS) {
  const drawing = document.createElementNS(SVG, "svg");
  const use = document.createElementNS(SVG, "use");
  setAttributes(drawing, { class: classes, "aria-hidden": "true" });
  use.setAttribute("href", `${sheet}#${name}`);
  drawing.append(use);
  return drawing;
}

/**
 * @param {string} label
 * @param {() => unknown} press
 * @param {{kind?: "primary" | "danger" | "quiet", icon?: string, price?: number, coins?: number}} [look]
 *   `coins` are those that the player has, so that a price beyond them is said to be.
 */
export function button(label, press, look = {}) {
  const tooDear = (look.price ?? 0) > (look.coins ?? Number.POSITIVE_INFINITY);
  const element = el(
    "button",
    { type: "button", class: `button ${tooDear ? "quiet" : (look.kind ?? "")}` },
    look.icon && icon(look.icon),
    el("span", {}, label),
    look.price ? el("span", "price", icon("coin"), number(look.price)) : null,
    tooDear && el("small", "short", _("Not enough coins")),
  );
  element.addEventListener("click", () => press());
  return element;
}

/** @param {string} name @param {string} label @param {() => unknown} press */
export function iconButton(name, label, press) {
  const attributes = { type: "button", class: "round", "aria-label": label, title: label };
  const element = el("button", attributes, icon(name));
  element.addEventListener("click", () => press());
  return element;
}

/** @param {string} label @param {boolean} on @param {(on: boolean) => unknown} change */
export function toggle(label, on, change) {
  const input = el("input", { type: "checkbox", role: "switch", checked: on });
  input.addEventListener("change", () => change(input.checked));
  return el("label", "toggle", el("span", {}, label), input);
}

/** Redraws `parent`, and gives the focus back to the control with the same `data-key`. @param {HTMLElement} parent @param {() => void} redraw */
export function keepingPlace(parent, redraw) {
  const key = document.activeElement?.getAttribute("data-key");
  redraw();
  if (!key) return;
  const same = parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (same instanceof HTMLElement) same.focus({ preventScroll: true });
}
