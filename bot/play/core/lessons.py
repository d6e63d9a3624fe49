"""Teaches a new player one thing at a time, when it first happens, and never again."""

from enum import IntEnum

from bot.model.players import Player
from bot.play.context import Caller, Services
from bot.play.core.loading import SavedGame
from bot.store.shared import players
from engine import DRAW
from engine.forced import forced_plays
from engine.game import Game

_KING_AND_ACE = {1, 13}


class Lesson(IntEnum):
    """The values are bits of `Player.learnt`, so they never change. The first that is due shows."""

    GOAL = 1
    DRAW = 2
    KING_AND_ACE = 4
    PEAK = 8
    CHAIN = 16
    AUTO = 32  # Only chat has this button.


def due(player: Player, game: Game) -> Lesson | None:
    waiting = (lesson for lesson in Lesson if not player.learnt & lesson)
    return next((lesson for lesson in waiting if game.started and _applies(lesson, game)), None)


async def note_learnt(services: Services, caller: Caller, before: SavedGame) -> int:
    """A lesson is learnt by the move that follows it. Returns all that the player now knows."""
    lesson = due(before.player, before.game)
    if lesson is None or (lesson is Lesson.AUTO and caller.tapped):
        return before.player.learnt
    await players.add_learnt(services.database.writer, caller.player, lesson)
    return before.player.learnt | lesson


def _applies(lesson: Lesson, game: Game) -> bool:
    position = game.position
    match lesson:
        case Lesson.GOAL:
            return position.pile is not None
        case Lesson.DRAW:
            return position.legal_moves() == [DRAW]
        case Lesson.KING_AND_ACE:
            pile, fitting = position.pile, position.fitting_places()
            ranks = [{pile.rank, position.cards[place].rank} for place in fitting] if pile else []
            return _KING_AND_ACE in ranks
        case Lesson.PEAK:
            return bool(game.steps) and position.peaks_cleared > game.steps[-1].before.peaks_cleared
        case Lesson.CHAIN:
            return game.rules.scored and position.chain >= 2
        case Lesson.AUTO:
            return position.legal_moves() == [DRAW] or len(forced_plays(position)) > 1
