"""One player's figures, and their latest games."""

from datetime import date, timedelta
from typing import NamedTuple

from bot.model.games import Origin, Result
from bot.model.players import Player
from bot.model.race import RaceBest
from bot.model.stats import DayResult, Tally
from bot.play.context import Caller, Services
from bot.play.daily.mode import DAILY
from bot.play.refusals import Code, RefusedError
from bot.play.shared import rankings
from bot.play.shared.calendar import dates
from bot.play.shared.players import look_up, today
from bot.play.tournaments.mode import TOURNAMENT
from bot.store import race, stats
from bot.store.core import games
from bot.store.shared import servers, streaks
from deals import Level
from engine import Medal

LOOK_BACK = timedelta(weeks=5)  # No less than the calendar shows.
LATEST_GAMES = 10
ACCURACIES = 30


class Finished(NamedTuple):
    mode: str
    origin: Origin
    scored: bool
    result: Result


class Races(NamedTuple):
    best: RaceBest | None
    this_week: RaceBest | None


class Statistics(NamedTuple):
    player: Player
    tallies: dict[str, Tally]  # By level for the classic game, otherwise by mode.
    uncounted: int  # Finished games of modes that keep no statistics.
    medals: dict[Medal, int]
    accuracies: list[int]  # The oldest first.
    streak: int
    best_streak: int
    pressed_races: Races
    tapped_races: Races
    today: date
    dailies: dict[date, DayResult]

    @property
    def best_score(self) -> int | None:
        """Races and stages are scored on other terms, and a win outranks any loss."""
        kinds = {DAILY.key, TOURNAMENT.key, *(level.value for level in Level)}
        comparable = [tally for kind, tally in self.tallies.items() if kind in kinds]
        best = max(((tally.best_win, tally.best_score) for tally in comparable), default=None)
        return (best[0] or best[1]) if best else None

    @property
    def longest_chain(self) -> int:
        return max((tally.longest_chain for tally in self.tallies.values()), default=0)


async def gather(services: Services, caller: Caller, player: int) -> Statistics:
    session = services.database.report_reader
    if player != caller.player and await servers.is_hidden(session, caller.server, player):
        raise RefusedError(Code.PLAYER_HIDDEN)
    day = await today(services, caller)
    counted = [key for key, mode in services.modes.items() if mode.counted]
    tallies = await stats.tallies(session, player)
    uncounted = [
        tallies.pop(key) for key in services.modes if key not in counted and key in tallies
    ]

    async def races(tapped: bool) -> Races:
        return Races(
            await race.race_best(session, player, dates.ALL_TIME, tapped),
            await race.race_best(session, player, dates.week(day), tapped),
        )

    return Statistics(
        player=await look_up(services, player),
        tallies=tallies,
        uncounted=sum(tally.games for tally in uncounted),
        medals=await stats.medals(session, player, counted),
        accuracies=await stats.accuracies(session, player, counted, ACCURACIES),
        streak=await rankings.streak(services, player, caller.at),
        best_streak=await streaks.longest(session, player),
        pressed_races=await races(tapped=False),
        tapped_races=await races(tapped=True),
        today=day,
        dailies=await stats.day_results(session, player, day - LOOK_BACK),
    )


async def latest_games(services: Services, caller: Caller) -> list[Finished]:
    """Returns the caller's own, the newest first."""
    modes = [key for key, mode in services.modes.items() if mode.remembered]
    session = services.database.report_reader
    found = await games.last_finished(session, caller.player, modes, LATEST_GAMES)
    return [
        Finished(row.mode, row.origin, services.modes[row.mode].rules.scored, result)
        for row, _, result in found
        if result
    ]
