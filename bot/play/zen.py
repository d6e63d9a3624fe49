"""Zen Expedition: private, with no clock, score, coins or statistics, and every tool free."""

from bot.play.core.feature import Feature
from bot.play.core.listed import ListedMode
from engine.rules import STANDARD, Rules


class Zen(ListedMode):
    key = "zen"
    rules = Rules(
        dict.fromkeys(STANDARD.prices, 0), scored=False, pays_wins=False, pays_losses=False
    )
    always_private = True
    counted = False


ZEN = Zen()
FEATURE = Feature(modes=[ZEN])
