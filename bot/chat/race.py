"""Has /race."""

from bot.chat.board import starting
from bot.chat.core.feature import Additions, Feature, ModeScreens
from bot.chat.core.request import Request
from bot.chat.core.tree import Tree
from bot.play.core.mode import DealRequest
from bot.play.race import RACE
from bot.words import race
from bot.words.language import N_


def _add_commands(tree: Tree) -> None:
    tree.add_plain("race", N_("Summit Race: clear the table against the clock"), _command)


async def _command(request: Request) -> None:
    await starting.start(request, DealRequest(RACE.key))


_SCREENS = ModeScreens("/race", additions=lambda view: Additions(honours=race.honours(view)))
FEATURE = Feature(_add_commands, modes={RACE.key: _SCREENS})
