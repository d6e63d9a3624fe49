// Asking for a finished game, which an onlooker is first warned about.

import { deal } from "../game/dealing.js";
import { button, el, icon } from "../shell/dom.js";
import { applyLook } from "../shell/look.js";
import { go, titled } from "../shell/navigation.js";
import { ask, report } from "../shell/server.js";
import { showSky } from "../shell/sky.js";
import { _ } from "../shell/words.js";

/** @import { Look } from "../shell/look.js" */
/** @import { Screen } from "../shell/navigation.js" */
/** @import { Position } from "../table/position.js" */
/** @typedef {{game: string, confirmed?: boolean}} Wanted */
/** @typedef {{position: Position, move: number | null, name: string}} Frame and what was done on it */
/** @typedef {{title: string, scored: boolean, look: Look, frames: Frame[]}} GameRecord */

/**
 * @template {GameRecord} Reply
 * @param {string} name of both the request and the screen
 * @param {Wanted} wanted
 * @param {(reply: Reply) => Screen} make
 */
export async function lookBack(name, { game, confirmed = false }, make) {
  const reply = await ask(name, { game, confirmed }, { patient: true });
  if (!reply.spoiler) {
    applyLook(reply.look);
    void showSky(reply.look.backdrop ?? "dusk");
    return make(reply);
  }
  const { text, deal: number } = reply.spoiler;
  const playFirst = () => deal({ mode: "classic", deal: number });
  const answers = el(
    "div",
    "buttons",
    number && button(_("Play it first"), playFirst, { kind: "primary" }),
    button(_("Show me anyway"), () => go(name, { game, confirmed: true }).catch(report)),
  );
  const warning = el("div", "empty", icon("goggles"), el("p", {}, text), answers);
  return { element: titled(_("Review"), null, warning) };
}
