// The row of tools. Which there are, and what each costs, is the server's word.

import { button, el, fill, icon, setAttributes, setVariables } from "../shell/dom.js";
import { _, ngettext, number } from "../shell/words.js";

/** @import { Command, Verb, View } from "./view.js" */
/** @typedef {Verb} Tool */
/**
 * @typedef {object} Actions
 * @property {(command: Command) => void} command
 * @property {() => void} showResult
 */

/** @returns {Partial<Record<Tool, [icon: string, name: string]>>} */
const looks = () => ({
  undo: ["rope", _("Undo")],
  hint: ["lantern", _("Hint")],
  rewind: ["again", _("Rewind")],
  goggles: ["goggles", _("See next cards")],
  piton: ["piton", _("Play any card")],
  extra_cards: ["cards", _("Extra cards")],
  finish: ["flag", _("See result")],
});

export class Tools {
  element = el("div", { class: "tools", role: "group", "aria-label": _("Tools") });
  /** @type {Map<Tool, HTMLButtonElement>} Kept, so that the one with the focus keeps it. */
  #buttons = new Map();
  #actions;
  #start;
  #result;

  /** @param {Actions} actions */
  constructor(actions) {
    this.#actions = actions;
    const start = () => actions.command({ verb: "start" });
    this.#start = button(_("Start"), start, { kind: "primary", icon: "play" });
    this.#result = button(_("See result"), actions.showResult, { kind: "primary" });
  }

  /** @param {View} view @param {boolean} canUndo by the forecast, which is ahead of the view */
  show(view, canUndo) {
    const only = view.outcome ? this.#result : !view.started && this.#start;
    const wanted = only ? [only] : toolsOf(view).map((tool) => this.#button(tool, view, canUndo));
    const { children } = this.element;
    if (wanted.length !== children.length || wanted.some((one, at) => one !== children[at])) {
      fill(this.element, ...wanted);
    }
  }

  /** @param {Tool} tool @param {View} view @param {boolean} canUndo */
  #button(tool, view, canUndo) {
    const element = this.#buttons.get(tool) ?? this.#make(tool);
    const [picture = "", name = ""] = looks()[tool] ?? [];
    const { allowed = true, price = 0 } = view.offers[tool] ?? {};
    const { label, tag } = cost(name, price, tool === "undo" ? view.freeUndos : 0, view.coins ?? 0);
    if (element.getAttribute("aria-label") !== label) {
      const badge = tag && el("span", "price", price > 0 && icon("coin"), tag);
      fill(element, icon(picture), el("span", "name", name), " ", badge);
    }
    // One that is not allowed can still be pressed, and the server then says why not.
    setAttributes(element, {
      "aria-label": label,
      title: label,
      "aria-disabled": !(allowed || (tool === "undo" && canUndo)) && "true",
    });
    return element;
  }

  /** @param {Tool} tool */
  #make(tool) {
    const element = el("button", {
      type: "button",
      class: tool === "finish" ? "tool primary" : "tool",
    });
    element.addEventListener("click", () => {
      // Finish is here only for a stranded player, who has nothing to be warned of.
      this.#actions.command({ verb: tool, confirmed: tool === "finish" });
    });
    const words = looks()[tool]?.[1].split(" ") ?? [];
    setVariables(element, { letters: Math.max(...words.map((word) => word.length)) });
    this.#buttons.set(tool, element);
    return element;
  }
}

/** @param {View} view @returns {Tool[]} */
function toolsOf({ offers }) {
  const stranded = !offers.play?.allowed && !offers.draw?.allowed;
  /** @type {Tool[]} */
  const tools = stranded
    ? ["undo", "rewind", "finish", "extra_cards", "piton"]
    : ["undo", offers.rewind?.allowed ? "rewind" : "hint", "goggles", "piton"];
  return tools.filter((tool) => tool in offers);
}

/** @param {string} tool its name @param {number} price @param {number} free @param {number} coins */
function cost(tool, price, free, coins) {
  if (price > 0) {
    const label = ngettext("{tool}, {count} coin", "{tool}, {count} coins", price, { tool });
    if (price <= coins) return { label, tag: number(price) };
    return { label: `${label}. ${_("Not enough coins")}`, tag: _("Need {price}", { price }) };
  }
  if (free > 0) {
    const tag = ngettext("{count} free", "{count} free", free);
    return { label: `${tool}, ${tag}`, tag };
  }
  return { label: tool, tag: null };
}
