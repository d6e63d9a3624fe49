"""Puts a puzzle into words. Two asterisks mark what a front end may stress."""

from collections.abc import Sequence
from itertools import groupby

from babel.dates import format_skeleton

from bot.art.labels import TrendLabels
from bot.model.puzzles import Phase
from bot.play.puzzles.progress import Progress
from bot.play.puzzles.view import Answer, Line, PuzzleView
from bot.words.coaching import CardWords
from bot.words.language import N_, _, current, listed, ngettext, number
from deals.puzzles.ideas import Theme
from engine import DRAW, Move, Position

THEMES = {
    # Translators: these five name the themes of puzzles, in the manner of advice.
    Theme.TURN: N_("Turn the chain round"),
    Theme.WRAP: N_("Go through king and ace"),
    Theme.UNCOVER: N_("Uncover more"),
    Theme.SAVE: N_("Save a card for later"),
    Theme.DRAW: N_("Draw although a card fits"),
}
HEADLINES = {
    Phase.SOLVED: N_("Solved!"),
    Phase.FAILED: N_("Not solved"),
    Phase.SOLUTION: N_("The solution"),
}
RULE = N_("Clear every card. You can see the deck. At each choice, only one move wins.")
_LARGE_CHANGE = 50  # Only a rating with few results behind it moves so far.


def title(puzzle: int | None) -> str:
    return _("Puzzle {number}", number=str(puzzle)) if puzzle else _("A puzzle from your game")


def offer(cards: int) -> str:
    when = ngettext(
        "Go back to when {count} card was left.", "Go back to when {count} cards were left.", cards
    )
    return f"{when} {_('You could have won from here.')}"


def story(view: PuzzleView, card: CardWords) -> list[str]:
    """Says what has just happened, or else what to do."""
    line = view.line
    if view.phase is Phase.SOLUTION:
        return [_("The winning moves: {moves}.", moves=_moves(line, card))]
    if view.phase is Phase.SOLVED:
        assert view.answer is not None
        return [_from_there(view.answer, card)]
    if not line.moves:
        return [_(RULE)]
    first = _move(line.start, line.moves[0], card)
    rest = _moves(Line(line.positions[1], line.moves[1:]), card)
    if view.phase is Phase.CHOOSING:
        followed = [_("Played for you: {moves}.", moves=rest)] if rest else []
        return [_("Right: **{move}**.", move=first), *followed, _("Find the next move.")]
    stuck = ngettext(
        "Your move: **{move}**. You then get stuck, at best with {count} card left.",
        "Your move: **{move}**. You then get stuck, at best with {count} cards left.",
        view.position.cards_left,
        move=first,
    )
    return [stuck, _("It would go on: {moves}.", moves=rest)] if rest else [stuck]


def idea(view: PuzzleView, card: CardWords) -> str | None:
    """Explains the choice that was missed, or else the hardest."""
    if view.answer is None:
        return None
    reason = _reason(view.answer, card)
    if view.phase is Phase.SOLVED:
        return _("You cleared every card. Here is the hardest choice again: {idea}", idea=reason)
    if view.phase is Phase.SOLUTION:
        return _("The hardest choice: {idea}", idea=reason)
    # Where no tip explains the right move, the moves that follow it do.
    return reason if view.answer.idea else f"{reason} {_from_there(view.answer, card)}"


def _from_there(answer: Answer, card: CardWords) -> str:
    return _("From there: {moves}.", moves=_moves(answer.from_key_turn, card))


def _reason(answer: Answer, card: CardWords) -> str:
    right, found = _move(answer.key_turn.before, answer.key_turn.move, card), answer.idea
    if found is None:
        return _("Only {card} leaves a way to clear every card.", card=right)
    rival, cards = found.rival and card(found.rival), [card(each) for each in found.cards]
    match found.theme:
        case Theme.TURN:
            return _(
                "Play {card} before {rival}, so that the chain turns round and takes both: "
                "{cards}.",
                card=right,
                rival=rival,
                cards=_joined(cards),
            )
        case Theme.WRAP:
            return _(
                "Play {card}, so that the chain goes through king and ace: {cards}.",
                card=right,
                cards=_joined(cards),
            )
        case Theme.UNCOVER:
            return _(
                "Play {card} before {rival}, because it uncovers {cards}.",
                card=right,
                rival=rival,
                cards=listed(cards),
            )
        case Theme.SAVE:
            return _(
                "Play {card} and save {rival}: you need it later, to get from {first} to {second}.",
                card=right,
                rival=rival,
                first=cards[0],
                second=cards[1],
            )
        case Theme.DRAW:
            return _(
                "Draw although {rival} fits: you need it later, to get from {first} to {second}.",
                rival=rival,
                first=cards[0],
                second=cards[1],
            )


def stakes(view: PuzzleView) -> str:
    if view.practising:
        return _("Practising a theme does not change your rating.")
    if not view.rated:
        return _("This puzzle does not change your rating.")
    if view.again:
        return _(
            "Only the first try counts, so your rating stays **{rating}**.", rating=view.rating
        )
    if view.gain is None:
        return _(
            "Your puzzle rating is **{rating}**. Solving raises it, and a miss lowers it.",
            rating=view.rating,
        )
    values = {"change": abs(view.gain), "rating": view.rating}
    if view.phase is Phase.FAILED:
        moved = _("Your rating falls by {change}, to **{rating}**.", **values)
    else:
        moved = _("Your rating rises by {change}, to **{rating}**.", **values)
    is_large = abs(view.gain) >= _LARGE_CHANGE
    return f"{moved} {_('It moves less as you play more.')}" if is_large else moved


def weakest(progress: Progress) -> str | None:
    if progress.weakest is None:
        return None
    theme, tried, solved = progress.weakest
    return _(
        "Weakest theme: **{theme}**, with {solved} of {tried} solved.",
        theme=_(THEMES[theme]),
        solved=solved,
        tried=tried,
    )


def history(progress: Progress) -> str:
    return _(
        "Puzzle rating, oldest first: {values}.", values=listed([*map(number, progress.ratings)])
    )


def chart_labels(progress: Progress) -> TrendLabels:
    ratings = progress.ratings
    step = 50 * (1 + (max(ratings) - min(ratings)) // 200)
    levels = range(min(ratings) // step * step, max(ratings) + step + 1, step)
    first, last = (
        format_skeleton("yMMMd", day, locale=current().locale)
        for day in (progress.first_day, progress.last_day)
    )
    return TrendLabels(
        title=_("Puzzle rating"),
        aside=ngettext("{count} puzzle", "{count} puzzles", progress.puzzles),
        levels={level: number(level) for level in levels},
        last_value=number(ratings[-1]),
        oldest=first,
        latest=last,
    )


def _moves(line: Line, card: CardWords) -> str:
    """Such as "play 5♡ 6♧, draw 9♧, play 8♢"."""
    steps, parts = zip(line.positions, line.moves, strict=False), list[str]()
    for is_draw, run in groupby(steps, lambda step: step[1] == DRAW):
        said = [_move(position, move, card) for position, move in run]
        # Translators: cards in a list of moves, such as "draw 9♧, play 8♢ 7♡".
        parts += said if is_draw else [_("play {cards}", cards=" ".join(said))]
    return _joined(parts)


def _move(position: Position, move: Move, card: CardWords) -> str:
    if move == DRAW:
        # Translators: one move in a list such as "draw 9♧, play 8♢".
        return _("draw {card}", card=card(position.deck[0]))
    return card(position.cards[move])


def _joined(moves: Sequence[str]) -> str:
    return ", ".join(moves)
