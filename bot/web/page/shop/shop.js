// Card backs to buy, and backdrops to choose.

import { coinChip } from "../game/gauges.js";
import { backdropUrl, cardBackUrl } from "../shell/assets.js";
import { button, el, fill, icon, keepingPlace } from "../shell/dom.js";
import { applyLook } from "../shell/look.js";
import { titled } from "../shell/navigation.js";
import { announce, toast } from "../shell/notices.js";
import { drawing, pressable, styled } from "../shell/parts.js";
import { ask, report, socket } from "../shell/server.js";
import { agree, openSheet } from "../shell/sheet.js";
import { showSky } from "../shell/sky.js";
import { _, ngettext, number, pgettext } from "../shell/words.js";
import { sound } from "../sound/sound.js";
import { cardFace } from "../table/card.js";
import { sparkle } from "../table/effects.js";
import { pulse } from "../table/motion.js";
import { FACE_DOWN } from "../table/position.js";
import { bivouacPanel } from "./bivouac.js";

/** @import { Bivouacs } from "./bivouac.js" */
/** @import { Child } from "../shell/dom.js" */
/** @import { Look } from "../shell/look.js" */
/** @typedef {{key: string, name: string, price: number, owned: boolean}} Back */
/** @typedef {{key: string | null, name: string, needs: number | null}} Backdrop `needs` a range */
/** @typedef {{look: Look, coins: number, backs: Back[], backdrops: Backdrop[], bivouacs: Bivouacs}} Stock */

const CHANGING_SKY = ["dawn", "morning", "evening", "night"];

export default async function shopScreen() {
  const [purse, camp] = [el("div", "purse"), el("div")];
  const [backs, backdrops] = [el("div", "wares backs"), el("div", "wares backdrops")];
  const element = titled(
    _("Shop"),
    purse,
    el("h2", {}, _("Card backs")),
    el("p", "muted", _("Medals and dailies earn more coins.")),
    backs,
    camp,
    el("h2", {}, _("Backdrops")),
    backdrops,
  );
  element.classList.add("shop");

  /** @param {Stock} stock */
  function show(stock) {
    applyLook(stock.look);
    void showSky(stock.look.backdrop ?? "dawn");
    fill(purse, coinChip(stock.coins));
    keepingPlace(element, () => {
      fill(
        camp,
        bivouacPanel(stock.bivouacs, stock.coins, () => buyBivouac(stock.bivouacs)),
      );
      fill(backs, ...stock.backs.map((back) => backWare(back, stock, choose)));
      fill(backdrops, ...stock.backdrops.map((each) => backdropWare(each, stock, choose)));
    });
  }

  /** @param {Bivouacs} bivouacs */
  async function buyBivouac({ held, price, about }) {
    const question = { title: _("Streak saver"), text: about.join(" "), price };
    if (!(await agree({ ...question, yes: _("Buy it"), no: _("Not now") }))) return;
    const stock = await ask("bivouac", { held, confirmed: true }, { repeat: true }).catch(report);
    if (!stock) return;
    show(stock);
    sound("coins");
  }

  /** @type {Choose} */
  async function choose(type, { key, name }, confirmed = false) {
    const stock = await ask(type, { key, confirmed }, { repeat: true }).catch(report);
    if (!stock) return;
    show(stock);
    sound(confirmed ? "coins" : "play");
    announce(_("{name} is now in use.", { name }));
    const chosen = (type === "backdrop" ? backdrops : backs).querySelector("[aria-pressed=true]");
    if (!(chosen instanceof HTMLElement)) return;
    pulse(chosen, 1.06);
    if (confirmed) sparkle(chosen.getBoundingClientRect(), 12);
  }

  const read = () => ask("shop", {}, { repeat: true });
  const stock = await read();
  show(stock);
  return { element, leave: socket.on("welcome", () => read().then(show, report)) };
}

/** @typedef {(type: string, ware: Back | Backdrop, confirmed?: boolean) => Promise<void>} Choose */

/** @param {Back} back @param {Stock} stock @param {Choose} choose */
function backWare(back, { look, coins }, choose) {
  const inUse = back.key === look.cardBack;
  const cost = ngettext("{count} coin", "{count} coins", back.price);
  const price = el(
    "span",
    { class: `tag ${back.price <= coins ? "affordable" : ""}`, role: "img", "aria-label": cost },
    icon("coin"),
    number(back.price),
  );
  const owned = el("span", "tag owned", pgettext("in the shop's picture", "Owned"));
  const press = () => (back.owned ? choose("card_back", back) : offer(back, coins, choose));
  const tag = back.owned ? owned : price;
  const element = ware(`back-${back.key}`, back.name, inUse, press, card(back), tag);
  if (!back.owned && back.price > coins)
    element.append(el("small", "short", _("Not enough coins")));
  return element;
}

/** @param {Backdrop} backdrop @param {Stock} stock @param {Choose} choose */
function backdropWare(backdrop, { look }, choose) {
  const { key, name, needs } = backdrop;
  const scenes = (key ? [key] : CHANGING_SKY).map((each) =>
    styled(el("span"), { picture: `url("${backdropUrl(each)}")` }),
  );
  const picture = el("span", `scenery ${needs ? "locked" : ""}`, ...scenes);
  const condition = needs ? _("Finish range {number}", { number: needs }) : null;
  const press = () => (condition ? toast(condition) : choose("backdrop", backdrop));
  const tag = condition && el("span", "tag", drawing("lock"), condition);
  return ware(`sky-${key}`, name, key === look.backdrop, press, picture, tag);
}

/** @param {string} key @param {string} name @param {boolean} inUse @param {() => unknown} press @param {Child} picture @param {Child} tag */
function ware(key, name, inUse, press, picture, tag) {
  return pressable(
    { class: "ware", "data-key": key, "aria-pressed": String(inUse) },
    press,
    picture,
    el("strong", {}, name),
    inUse ? el("span", "tag used", icon("tick"), pgettext("in the shop's picture", "In use")) : tag,
  );
}

/** @param {Back} back */
function card({ key }) {
  const face = styled(cardFace(FACE_DOWN), { "card-back": `url("${cardBackUrl(key)}")` });
  face.dataset.back = key;
  return el("span", "sample", face);
}

/** @param {Back} back @param {number} coins @param {Choose} choose */
function offer(back, coins, choose) {
  const short = back.price - coins;
  const buy = () => {
    sheet.close();
    void choose("card_back", back, true);
  };
  const sheet = openSheet(
    back.name,
    el("div", "showcase", card(back), card(back), card(back)),
    el(
      "p",
      "muted",
      short > 0
        ? ngettext("You need {count} more coin.", "You need {count} more coins.", short)
        : ngettext("You have {count} coin.", "You have {count} coins.", coins),
    ),
    el(
      "div",
      "buttons",
      button(_("Not now"), () => sheet.close()),
      short <= 0 && button(_("Buy it"), buy, { kind: "primary", price: back.price }),
    ),
  );
  sheet.classList.add("offer");
}
