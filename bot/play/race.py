"""Summit Race: a fresh, friendly deal against the clock."""

import secrets

from bot.model.games import Result
from bot.model.race import RaceBest
from bot.play.context import Caller, Services
from bot.play.core.feature import Feature
from bot.play.core.mode import Chosen, DealRequest, Mode
from bot.play.shared.calendar import dates
from bot.play.shared.players import home_zone
from bot.store import race as race_store
from bot.store.core.games import GameRow
from bot.store.database import Session
from deals.fresh import race_deal
from engine.actions import Act
from engine.game import Game
from engine.rules import Rules


class Race(Mode):
    key = "race"
    rules = Rules(
        {Act.UNDO: 0}, undoes_draws=False, seconds=90, settles_when_stranded=True, pays_losses=False
    )

    async def choose(self, services: Services, caller: Caller, request: DealRequest) -> Chosen:
        deal = await services.workers.solving.run(race_deal, secrets.token_bytes(16))
        return Chosen(f"race-{secrets.token_hex(8)}", deal)

    async def record(self, session: Session, row: GameRow, game: Game, result: Result) -> Result:
        if not result.won:
            return result
        player, at = row.player, result.settled_at
        race = RaceBest(result.score, game.seconds_left(at) or 0)
        week = dates.week(dates.local_date(at, await home_zone(session, player)))
        await race_store.offer_race(session, player, week, row.tapped, race, at)
        best = await race_store.offer_race(session, player, dates.ALL_TIME, row.tapped, race, at)
        return result._replace(personal_best=best)


RACE = Race()
FEATURE = Feature(modes=[RACE])
