"""Asks the solver, off the event loop, and remembers the latest answers."""

from functools import lru_cache

import solver
from bot.play.context import Services
from bot.play.core.view import Advice
from engine import Deal
from engine.game import Game
from solver.coach import rewind_distance

_hint = lru_cache(maxsize=256)(solver.hint)


@lru_cache(maxsize=1024)
def _par(deal: Deal) -> int | None:
    line = solver.par(deal.start())
    return line.score if line else None


async def par(services: Services, deal: Deal) -> int | None:
    return await services.workers.solving.run(_par, deal)


async def advice(services: Services, game: Game) -> Advice | None:
    """Returns the hint, if the player has asked for one in this position."""
    if not game.hinted:
        return None
    move, keeps = await services.workers.solving.run(_hint, game.position)
    return None if move is None else Advice(move, keeps)


def is_known_lost(game: Game, hint: Advice | None) -> bool:
    """Says whether the player has been shown that no win is left."""
    return game.position.stranded or (hint is not None and hint.keeps is None)


async def moves_to_rewind(services: Services, game: Game) -> int | None:
    """Returns None if no win lies within Undo's reach."""
    return await services.workers.solving.run(rewind_distance, game)
