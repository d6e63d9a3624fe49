"""The guide as a rival: its game is played beforehand, and shown at a steady pace."""

from bot.play.versus.progress import MILLISECONDS
from bot.store.core.notation import write_actions
from engine import DRAW, Deal
from engine.actions import Act, Action
from solver.guiding import guide_moves

# Milliseconds a move. In chat each of its rival's moves costs a round trip, so it takes longer too.
TAPPING_PACE = 1200
PRESSING_PACE = 1800


def timed_game(deal: Deal, pace: int) -> str:
    """Returns the guide's actions, timed from the start, as far as the clock lets it get."""
    actions = [Action(Act.START, 0, 0, 0)]
    for number, move in enumerate(guide_moves(deal.start())[: MILLISECONDS // pace], 1):
        kind, place = (Act.DRAW, 0) if move == DRAW else (Act.PLAY, move)
        actions.append(Action(kind, number * pace, place, 0))
    return write_actions(actions, 0)
