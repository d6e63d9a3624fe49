"""The rules that the modes are played by."""

from bot import features
from engine import IllegalError

MODES = {key: mode.rules for key, mode in features.MODES.items()}
STANDARD, DAILY, PRACTICE, RACE, ZEN, CAMPAIGN = (
    MODES[key] for key in ("classic", "daily", "practice", "race", "zen", "campaign")
)


def allows(game, kind):
    try:
        game.act(kind)
    except IllegalError:
        return False
    return True
