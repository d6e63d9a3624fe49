"""The daily: one ranked attempt for each player and date, on the boards of their servers."""

from datetime import date, timedelta

from bot.model.games import Origin, Result
from bot.model.leaderboards import Page
from bot.model.players import Player
from bot.model.posts import Post
from bot.play.context import Caller, Services
from bot.play.core.mode import Chosen, DealRequest, Extras, Mode, Onward, Way
from bot.play.daily import daily_deals, results, seasons
from bot.play.daily.practice import PRACTICE, DailyEnding
from bot.play.refusals import Code, RefusedError
from bot.play.shared import rankings
from bot.play.shared.calendar import dates
from bot.play.shared.players import today
from bot.play.shared.points import earned_by
from bot.store import reminders
from bot.store.core import games
from bot.store.core.games import GameRow
from bot.store.daily import dailies
from bot.store.database import Session
from bot.store.shared import leaderboards, streaks
from engine.game import Game
from engine.rules import FREE_HELP, Rules

FOLLOWING = timedelta(days=7)  # How long a server's board keeps showing a player's attempts.


class Daily(Mode):
    key = "daily"
    rules = Rules(FREE_HELP, settles_when_stranded=True, turnout_prize=20)
    one_attempt = True
    secret = True

    def redirect(self, request: DealRequest, at: int) -> DealRequest:
        """A date that has closed is played as practice."""
        day = request.origin.day
        return request._replace(mode=PRACTICE.key) if day and dates.is_closed(day, at) else request

    async def choose(self, services: Services, caller: Caller, request: DealRequest) -> Chosen:
        current = await today(services, caller)
        day = request.origin.day or current
        name = daily_deals.name(day)
        reader = services.database.reader
        if day > current and not await games.find_attempt(reader, caller.player, name):
            raise RefusedError(Code.DAILY_NOT_OPEN, day=day)
        deal = await daily_deals.deal_of(services, day)
        return Chosen(name, deal, Origin(day=day), dates.closes_at(day))

    async def is_unfinished(self, services: Services, caller: Caller, day: date) -> bool:
        """Says whether the caller has begun that date's attempt, and can still finish it."""
        name = daily_deals.name(day)
        stored = await games.find_attempt(services.database.reader, caller.player, name)
        return bool(stored and stored.row.open) and not dates.is_closed(day, caller.at)

    async def waits_for(self, services: Services, caller: Caller) -> bool:
        """Says whether the caller has yet to finish today's."""
        name = daily_deals.name(await today(services, caller))
        stored = await games.find_attempt(services.database.reader, caller.player, name)
        return stored is None or stored.row.open

    async def last_to_review(self, services: Services, caller: Caller) -> GameRow | None:
        """Finds the caller's latest daily whose review has opened in full, if it is recent."""
        current = await today(services, caller)
        for day in (current - dates.DAY, current - 2 * dates.DAY):
            if dates.is_closed(day, caller.at):
                name = daily_deals.name(day)
                stored = await games.find_attempt(services.database.reader, caller.player, name)
                return stored.row if stored and stored.result and stored.row.moved else None
        return None

    def onward(self, row: GameRow, result: Result | None) -> tuple[Onward, ...]:
        return (Onward(Way.PRACTICE, DealRequest(PRACTICE.key, row.origin)),) if result else ()

    async def opened(
        self,
        session: Session,
        caller: Caller,
        request: DealRequest,
        row: GameRow,
        result: Result | None,
    ) -> None:
        day = _day(row)
        if dates.is_closed(day, caller.at):
            return
        await reminders.change_reminder(session, caller.player, unanswered=0)
        if caller.server is not None:
            await dailies.note_opening(session, caller.server, caller.player, day)
        for server in await dailies.servers_since(session, caller.player, day - FOLLOWING):
            if await dailies.add_entry(session, server, day, caller.player, row.id):
                await seasons.credit(session, server, day, result)

    async def record(self, session: Session, row: GameRow, game: Game, result: Result) -> Result:
        if result.moved:
            await streaks.add(session, "player", row.player, _day(row))
        for server in await dailies.servers_entered(session, row.player, _day(row)):
            await seasons.credit(session, server, _day(row), result)
        return result

    async def announcement(self, session: Session, caller: Caller, row: GameRow) -> Post | None:
        return await results.announcement(session, caller, row.id, _day(row))

    async def standings_in(self, services: Services, row: GameRow, server: int) -> Page | None:
        board = leaderboards.day(_day(row))
        page = await leaderboards.page(
            services.database.report_reader, board, server, viewer=row.player
        )
        return page if page.own else None

    async def extras(
        self, services: Services, row: GameRow, player: Player, result: Result, at: int
    ) -> Extras:
        session = services.database.reader
        daily = await dailies.find(session, _day(row))
        ending = DailyEnding(
            daily.guide_score if daily else None,
            await rankings.streak(services, player.id, at),
            earned_by(result),
            offers_reminder=(await reminders.reminder(session, player.id)).hour is None,
        )
        return Extras(ending)


def _day(row: GameRow) -> date:
    assert row.day is not None
    return row.day


DAILY = Daily()
