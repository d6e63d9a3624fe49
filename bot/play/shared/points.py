"""Gives the points that a daily or a tournament deal earns."""

from bot.model.games import Result

# A win's points follow its share of par, not its score, so that no one day outweighs another.
PLAYING_POINTS = 20
WINNING_POINTS = 30
MOST_POINTS = PLAYING_POINTS + WINNING_POINTS + 100 // 2


def earned_by(result: Result) -> int:
    if result.assisted:
        return PLAYING_POINTS
    if result.won:
        return PLAYING_POINTS + WINNING_POINTS + (result.share or 0) // 2
    return PLAYING_POINTS + result.cleared
