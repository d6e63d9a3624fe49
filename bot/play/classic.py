"""The classic game is a numbered deal of a chosen level, with every tool."""

from bot.model.games import Origin
from bot.play.core.listed import ListedMode
from bot.play.core.mode import DEFAULT_MODE
from engine.rules import STANDARD


class Classic(ListedMode):
    key = DEFAULT_MODE
    rules = STANDARD

    def kind(self, origin: Origin) -> str:
        assert origin.level is not None
        return origin.level.value
