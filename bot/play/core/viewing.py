"""Makes a stored game into the view that its player gets."""

from bot.play.context import Services
from bot.play.core import coaching, lessons, replay_cache
from bot.play.core.loading import SavedGame
from bot.play.core.offers import offers_of, stakes_of
from bot.play.core.view import Outcome, View
from bot.store.shared import leaderboards
from engine.table import table_of


async def view_of(services: Services, saved: SavedGame, at: int, server: int | None = None) -> View:
    """`server` is where it will be shown."""
    row, player, result, game, mode = saved
    replay_cache.keep(row, game)
    outcome = None
    if result:
        at_end = result.settled_at
        extras = await mode.extras(services, row, player, result, at)
        if server and (standings := await mode.standings_in(services, row, server)):
            extras = extras._replace(standings=standings)
        if server and await leaderboards.is_voided(services.database.reader, server, row.id):
            extras = extras._replace(voided=True)
        outcome = Outcome(
            result=result,
            score=game.score,
            worth=game.rules.prize(result.medal),
            extras=extras,
            reviewable=bool(game.steps),
            contested=saved.is_contested(at),
        )
    else:
        at_end = at
    hint = None if result else await coaching.advice(services, game)
    return View(
        game=row.id,
        revision=row.revision,
        mode=mode.key,
        rules=game.rules,
        origin=row.origin,
        player=player,
        public=not row.private and not saved.is_secret(at),
        table=table_of(game.position, covered=not game.started),
        started=game.started,
        moved=game.moved,
        lesson=None if result else lessons.due(player, game),
        last_move=game.steps[-1].move if game.steps else None,
        revealed=() if result else game.revealed,
        advice=hint,
        free_undos=game.free_undos_left,
        deadline=None if result else game.deadline,
        seconds_left=game.seconds_left(at_end),
        assists=game.assists,
        stakes=stakes_of(saved, at_end),
        counts=game.moved and mode.counted,
        one_attempt=row.attempt,
        called_off=row.attempt and row.open and not saved.is_contested(at),
        contest=row.contest,
        offers={} if result else await offers_of(services, saved, at, hint),
        onward=(*mode.onward(row, result), *(outcome.extras.onward if outcome else ())),
        outcome=outcome,
    )
