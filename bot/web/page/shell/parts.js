// Pieces that several screens use.

import { el, icon, setVariables } from "./dom.js";

/** @import { Attributes, Child } from "./dom.js" */
/** @typedef {{key: string, name: string}} Medal */

const DRAWINGS = new URL("drawings.svg", import.meta.url).href;

/** As `icon`, from these screens' own sheet. @param {string} name */
export function drawing(name, classes = "icon") {
  return icon(name, classes, DRAWINGS);
}

/** A button with no look of its own. @param {Attributes} attributes @param {() => unknown} press @param {Child[]} children */
export function pressable(attributes, press, ...children) {
  const element = el("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", () => press());
  return element;
}

/** @param {string} title @param {Child[]} content */
export function panel(title, ...content) {
  return el("section", "panel part", el("h2", {}, title), ...content);
}

/** @param {Medal} medal */
export function medalIcon({ key, name }) {
  return el("span", { class: "award", role: "img", "aria-label": name }, icon("medal", key));
}

/** A bar that repeats a figure written beside it. @param {number} share from 0 to 1 */
export function shareBar(share) {
  return styled(el("span", "share"), { share });
}

/** @template {HTMLElement} E @param {E} element @param {Record<string, string | number>} variables */
export function styled(element, variables) {
  setVariables(element, variables);
  return element;
}

/** @param {Child[]} facts */
export function dotted(...facts) {
  return facts.filter(Boolean).join(" · ");
}

/** @param {number} value from 0 to 100 */
export function percent(value) {
  return (value / 100).toLocaleString(document.documentElement.lang, { style: "percent" });
}

/** An element of a drawing. @param {string} tag @param {Record<string, string | number>} attributes @param {Element[]} children */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}
