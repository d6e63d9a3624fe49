"""Judges a game's choices by the guide, on what the player could know when making each."""

from enum import Enum
from math import fsum
from typing import NamedTuple

from engine import DRAW, PACK, Card, Move
from engine.game import Game, Step
from solver.guiding import options
from solver.reasons import Reason, Why, reason_for

__all__ = ["Choice", "Grade", "Judgement", "Reason", "Why", "judge"]

SAME_GAP = 0.01  # The guide cannot tell moves apart that are closer than this.
MISTAKE_GAP = 0.10
HALVED_GAP = 0.03  # Giving up half of a chance is a mistake too, if it comes to this much.


class Grade(Enum):
    BEST = "best"
    FINE = "fine"
    MISTAKE = "mistake"


class Choice(NamedTuple):
    step: int  # Its index in the game's steps.
    played: Move
    better: Move  # The move played, if that was best.
    played_chance: float
    better_chance: float  # Never the lower of the two.
    grade: Grade
    reason: Reason


class Judgement(NamedTuple):
    choices: tuple[Choice, ...]
    accuracy: int | None  # From 0 to 100. None with no real choice.


def judge(game: Game) -> Judgement:
    """Marks every real choice. Playing the only card that fits is none if the guide plays it too,
    and none is left once no move has a chance."""
    undealt = tuple(card for card in PACK if card not in game.deal.cards)
    judged = (_choice(index, step, undealt) for index, step in enumerate(game.steps))
    choices = tuple(choice for choice in judged if choice)
    if not choices:
        return Judgement((), None)
    return Judgement(choices, round(100 * fsum(map(_credit, choices)) / len(choices)))


def grade_of(played_chance: float, better_chance: float, *, drew: bool) -> Grade:
    """Returns the grade of a move that is not the guide's."""
    # Rounded, or a gap of exactly ten points would fall either way.
    gap = round(better_chance - played_chance, 9)
    halved = gap >= HALVED_GAP and gap >= played_chance
    if gap >= MISTAKE_GAP or halved or played_chance == 0 < better_chance:
        return Grade.MISTAKE
    # A needless draw costs points even where it cannot cost the game.
    return Grade.BEST if gap < SAME_GAP and not drew else Grade.FINE


def _choice(index: int, step: Step, undealt: tuple[Card, ...]) -> Choice | None:
    position, move = step.before, step.move
    if move is None or len(position.legal_moves()) < 2:
        return None
    # Nothing shows which cards a short deal leaves out, but extra cards come from the pile.
    absent = () if position.extended or step.known == len(position.deck) else undealt
    ranked = options(position, step.known, absent)
    best = ranked[0]
    obvious = position.fitting_places() == [move] and best.move == move
    if obvious or not best.chance:
        return None
    chance = next(option.chance for option in ranked if option.move == move)
    grade = Grade.BEST if move == best.move else grade_of(chance, best.chance, drew=move == DRAW)
    if grade is Grade.BEST:
        return Choice(index, move, move, chance, chance, grade, Reason(Why.AGREED))
    reason = reason_for(position._replace(deck=position.deck + absent), best, move)
    return Choice(index, move, best.move, chance, best.chance, grade, reason)


def _credit(choice: Choice) -> float:
    if choice.grade is Grade.MISTAKE:
        return 0
    return 1 - (choice.better_chance - choice.played_chance) / MISTAKE_GAP
