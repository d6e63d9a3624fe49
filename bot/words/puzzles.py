"""Puts a puzzle into words. Two asterisks mark what a front end may stress."""

from collections.abc import Sequence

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
RULE = N_("Clear every card. You can see the deck, and only one move wins.")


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
    first, *rest = _moves(line, card) or [""]
    match view.phase:
        case Phase.CHOOSING if not line.moves:
            return [_(RULE)]
        case Phase.CHOOSING:
            followed = [_("Played for you: {moves}.", moves=_joined(rest))] if rest else []
            return [_("Right: **{move}**.", move=first), *followed, _("Find the next move.")]
        case Phase.FAILED:
            stuck = ngettext(
                "Your move: **{move}**. You then get stuck, at best with {count} card left.",
                "Your move: **{move}**. You then get stuck, at best with {count} cards left.",
                view.position.cards_left,
                move=first,
            )
            then = [_("It would go on: {moves}.", moves=_joined(rest))] if rest else []
            return [stuck, *then]
    assert view.answer is not None
    turns = view.answer.turns
    if view.phase is Phase.SOLVED:
        turns = turns[turns.index(view.answer.key_turn) :]
    chosen = [_moves(Line(turn.before, turn.moves), card) for turn in turns]
    moves = _joined([each for own, *forced in chosen for each in (f"**{own}**", *forced)])
    if view.phase is Phase.SOLVED:
        return [_("From the key move on: {moves}.", moves=moves)]
    return [_("The winning moves: {moves}.", moves=moves)]


def idea(answer: Answer, card: CardWords) -> str:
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
            "Your puzzle rating is **{rating}**. It rises when you solve one.", rating=view.rating
        )
    if view.gain < 0 or view.phase is Phase.FAILED:
        return _(
            "Your rating falls by {change}, to **{rating}**.", change=-view.gain, rating=view.rating
        )
    return _(
        "Your rating rises by {change}, to **{rating}**.", change=view.gain, rating=view.rating
    )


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


def _moves(line: Line, card: CardWords) -> list[str]:
    return [_move(at, move, card) for at, move in zip(line.positions, line.moves, strict=False)]


def _move(position: Position, move: Move, card: CardWords) -> str:
    if move == DRAW:
        # Translators: one move in a list such as "5♡, draw 9♧, 8♢".
        return _("draw {card}", card=card(position.deck[0]))
    return card(position.cards[move])


def _joined(moves: Sequence[str]) -> str:
    return ", ".join(moves)
