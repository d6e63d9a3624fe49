// What is said under a puzzle, and the ways on from its ending.

import { button, el, fill } from "../shell/dom.js";
import { go } from "../shell/navigation.js";
import { announce, toast } from "../shell/notices.js";
import { ask, report } from "../shell/server.js";
import { openSheet } from "../shell/sheet.js";
import { _ } from "../shell/words.js";

/** @import { View, Wanted } from "./screen.js" */

/** @param {HTMLElement} panel @param {View} view @param {(wish: string) => unknown} wish */
export function outcome(panel, view, wish) {
  const { phase, headline, idea, story, stakes } = view;
  const failed = phase === "failed";
  const key = idea && el("p", "idea", idea);
  const hadFocus = panel.contains(document.activeElement);
  fill(
    panel,
    headline && el("h2", {}, headline),
    headline && el("p", {}, stakes),
    phase === "solved" && key,
    el("p", phase === "solved" ? "muted" : "", story),
    phase === "solution" && key,
    // It is folded away, or it would spoil another try.
    idea && failed && el("details", {}, el("summary", {}, _("Show the right move")), idea),
    !headline && el("p", "muted", stakes),
    failed &&
      el(
        "div",
        "ways",
        button(_("Try again"), () => wish("again")),
        button(_("Solution"), () => wish("solution")),
      ),
    headline && el("div", "ways", ...onward(view)),
  );
  announce([headline, story, headline && stakes].filter(Boolean).join(" "));
  if (hadFocus) panel.querySelector("button")?.focus();
}

/** @param {View} view */
function onward({ puzzle, shareable, themes }) {
  const open = (/** @type {Wanted} */ wanted) => go("puzzle", wanted).catch(report);
  const share = () =>
    ask("share_puzzle", { puzzle }).then(() => toast(_("Posted in the channel.")), report);
  const choose = () =>
    openSheet(
      _("Practise one kind of puzzle"),
      el(
        "div",
        "themes",
        ...themes.map(({ key, name, tip }) =>
          el(
            "div",
            {},
            button(name, () => open({ theme: key })),
            el("p", "muted", tip),
          ),
        ),
        button(_("Every kind"), () => open({}), { kind: "quiet" }),
      ),
    );
  return [
    button(_("Next puzzle"), () => open({ after: puzzle }), { kind: "primary" }),
    button(_("Puzzles by theme"), choose, { kind: "quiet" }),
    shareable && button(_("Share"), share, { kind: "quiet" }),
  ];
}
