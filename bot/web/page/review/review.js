// A finished game on its own table, move by move, with each real choice judged by the guide.

import { resume } from "../game/dealing.js";
import { button, el, fill, setAttributes } from "../shell/dom.js";
import { go, titled } from "../shell/navigation.js";
import { dotted, drawing, percent, pressable, styled } from "../shell/parts.js";
import { ask, report } from "../shell/server.js";
import { agree, openSheet } from "../shell/sheet.js";
import { _, number } from "../shell/words.js";
import { Table } from "../table/table.js";
import { Chart } from "./chart.js";
import { lookBack } from "./record.js";
import { Stepper } from "./stepper.js";

/** @import { Frame, GameRecord, Wanted } from "./record.js" */
/** @typedef {"best" | "fine" | "mistake"} Grade */
/**
 * @typedef {object} Choice
 * @property {number} step
 * @property {Grade} grade
 * @property {string} played
 * @property {number | null} better the guide's move, unless the deal is still ranked
 * @property {string} guidance
 */
/**
 * @typedef {object} Judgement
 * @property {number | null} accuracy
 * @property {Choice[]} choices
 * @property {number} opening the step that mattered most
 * @property {(number | null)[]} chances
 * @property {string | null} story
 * @property {string} method
 * @property {boolean} canPlayOn
 * @property {Hindsight | null} hindsight
 */
/** @typedef {{text: string, bestGame: string, price: number, coins: number, question: string}} Hindsight */
/** @typedef {GameRecord & Judgement} Review */

/** @param {Wanted & {step?: number}} wanted `step` is kept in it, for coming back */
export default function reviewScreen(wanted) {
  return lookBack("review", wanted, (/** @type {Review} */ review) => build(review, wanted));
}

/** @param {Review} review @param {Wanted & {step?: number}} wanted */
function build(review, wanted) {
  const { choices, hindsight } = review;
  const mistakes = choices.filter(({ grade }) => grade === "mistake");
  const table = new Table();
  const stepper = new Stepper(review.frames, show);
  const chart = new Chart(review.chances, choices, stepper.end, stepper.slider);
  const verdict = el("div", { class: "verdict", role: "status" });
  const rows = choices.map((choice) =>
    pressable(
      {},
      () => pick(choice),
      drawing(choice.grade),
      choice.played,
      gradeLabel(choice.grade),
    ),
  );
  const list = el("div", "choices", ...rows);
  new ResizeObserver(centreRow).observe(list);
  const stops = mistakes.length > 0 ? mistakes : choices;
  const jump = button(mistakes.length > 0 ? _("Next mistake") : _("Next choice"), () =>
    onTo(stops),
  );

  /** @param {Choice} choice */
  function pick({ step }) {
    stepper.go(step);
    list.closest(".content")?.scrollTo(0, 0);
  }

  /** The next of them, or else the first. @param {Choice[]} among */
  function onTo(among) {
    const choice = among.find(({ step }) => step > stepper.at) ?? among[0];
    if (choice) pick(choice);
  }

  /** @param {Frame} frame */
  function show(frame) {
    const { at } = stepper;
    wanted.step = at;
    const choice = choices.find(({ step }) => step === at);
    table.show(frame.position, { played: frame.move, hint: choice?.better ?? null });
    chart.show(at);
    jump.ariaDisabled = `${stops.every(({ step }) => step === at)}`;
    verdict.dataset.grade = choice?.grade ?? "";
    const heading = choice
      ? el("h2", {}, drawing(choice.grade), choice.played, gradeLabel(choice.grade))
      : el("h2", {}, stepper.caption(frame));
    const unjudged = at === stepper.end ? null : _("This move was obvious, so it is not judged.");
    const tryIt = () => tryFrom(wanted.game, at).catch(report);
    const playOn = choice && review.canPlayOn && button(_("Try from here"), tryIt);
    fill(verdict, heading, el("p", {}, choice ? choice.guidance : unjudged), playOn);
    for (const [index, row] of rows.entries()) {
      setAttributes(row, { "aria-current": choices[index] === choice && "step" });
    }
    centreRow();
  }

  function centreRow() {
    const row = rows.find((each) => each.ariaCurrent);
    if (row) list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
  }

  const element = titled(
    _("Review"),
    hindsight && button(_("With hindsight"), () => peek(hindsight, wanted.game)),
    summary(review),
    table.element,
    verdict,
    chart.element,
    el(
      "div",
      "steering",
      stepper.first,
      stepper.previous,
      choices.length > 0 && jump,
      stepper.next,
      stepper.last,
    ),
    el(
      "section",
      "every-choice",
      el("h2", {}, review.title),
      choices.length > 0 ? list : el("p", "muted", _("This game had no real choice to judge.")),
    ),
  );
  element.classList.add("looking-back", "review");
  stepper.go(wanted.step ?? review.opening);
  const leave = stepper.listen({
    ArrowUp: () => stepper.go(choices.findLast(({ step }) => step < stepper.at)?.step ?? 0),
    ArrowDown: () => stepper.go(choices.find(({ step }) => step > stepper.at)?.step ?? stepper.end),
    m: () => onTo(mistakes),
  });
  return { element, leave };
}

/** @param {string} game @param {number} step */
async function tryFrom(game, step) {
  const reply = await ask("from_here", { game, step }, { repeat: true });
  await resume(reply.game);
}

/** @param {Grade} grade */
function gradeName(grade) {
  return { best: _("Best"), fine: _("Fine"), mistake: _("Mistake") }[grade];
}

/** @param {Grade} grade */
function gradeLabel(grade) {
  return el("span", `grade ${grade}`, gradeName(grade));
}

/** @param {Review} review */
function summary({ accuracy, choices, story, method }) {
  if (accuracy === null) return el("div", "summary");
  /** @type {Grade[]} */
  const grades = ["best", "fine", "mistake"];
  const counts = grades.map((grade) => {
    const count = number(choices.filter((choice) => choice.grade === grade).length);
    const label = dotted(gradeName(grade), count);
    const name = el("small", "muted", gradeName(grade));
    return el("span", { role: "img", "aria-label": label }, drawing(grade), count, name);
  });
  return el(
    "div",
    "summary",
    styled(el("span", "dial"), { share: accuracy / 100 }),
    el("p", {}, el("strong", {}, percent(accuracy)), el("small", "muted", _("Accuracy"))),
    ...counts,
    story && el("div", "story", story),
    el("div", "method muted", method),
  );
}

/** Says what only the deck could have told. @param {Hindsight} hindsight @param {string} game */
function peek({ text, bestGame, price, coins, question }, game) {
  const open = async () => {
    if (price > 0) {
      const asked = { title: bestGame, text: question, price };
      if (!(await agree({ ...asked, yes: _("Buy it"), no: _("Not now") }))) return;
      await ask("buy_par_game", { game, confirmed: true }, { repeat: true });
    }
    await go("par_game", { game });
  };
  const best = button(bestGame, () => open().catch(report), { kind: "primary", price, coins });
  openSheet(_("With hindsight"), el("p", {}, text), best);
}
