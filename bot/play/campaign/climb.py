"""A player's way through the Alpine Campaign."""

from typing import NamedTuple

from bot.model.campaign import StageBest
from bot.model.players import Player
from bot.play.context import Caller, Services
from bot.play.refusals import Code, RefusedError
from bot.play.shared import purchases
from bot.play.shared.players import look_up
from bot.store import campaign
from bot.store.core import games
from bot.store.database import Session
from deals.campaign import STAGE_COUNT, STAGES_PER_RANGE, Stage, stage

# benchmarks/campaign_economy.py shows what these prices do to a player's purse.
PAR_GAME_PRICE = 200
BYPASS_PRICE = 30
LOSSES_BEFORE_BYPASS = 3


class Progress(NamedTuple):
    player: Player
    bests: dict[int, StageBest]
    furthest: int
    unfinished: int | None
    bypass_price: int | None  # Coins would open the stage after the furthest.


def furthest_stage(player: Player) -> int:
    return min(player.stages_passed + 1, STAGE_COUNT)


def ranges_finished(player: Player) -> int:
    return player.stages_passed // STAGES_PER_RANGE


def open_stage(player: Player, number: int) -> Stage:
    reached = furthest_stage(player)
    if not 1 <= number <= STAGE_COUNT:
        raise RefusedError(Code.NO_SUCH_STAGE, stage=number, last=STAGE_COUNT, reached=reached)
    if number > reached:
        raise RefusedError(Code.STAGE_LOCKED, stage=number, previous=number - 1, reached=reached)
    return stage(number)


async def progress(services: Services, player_id: int) -> Progress:
    session, player = services.database.reader, await look_up(services, player_id)
    playing = (stored.row.stage for stored in await games.unfinished(session, player_id))
    furthest = furthest_stage(player)
    return Progress(
        player,
        await campaign.stage_bests(session, player_id),
        furthest,
        next(filter(None, playing), None),
        BYPASS_PRICE if await can_bypass(session, player, furthest) else None,
    )


async def can_bypass(session: Session, player: Player, number: int) -> bool:
    """A loss is real if the player cleared a card and played on until stranded."""
    if number != player.stages_passed + 1 or number == STAGE_COUNT:
        return False
    return await campaign.times_stranded(session, player.id, number) >= LOSSES_BEFORE_BYPASS


async def bypass(
    services: Services, caller: Caller, number: int, *, confirmed: bool
) -> purchases.Quote | None:
    """Pay to open the stage after this one. If it is open already, nothing is charged."""
    player = await look_up(services, caller.player)
    if number <= player.stages_passed:
        return None
    if not await can_bypass(services.database.reader, player, number):
        raise RefusedError(Code.NO_WAY_ROUND, losses=LOSSES_BEFORE_BYPASS)

    async def open_next(session: Session) -> int:
        return BYPASS_PRICE if await campaign.pass_stage(session, player.id, number) else 0

    return await purchases.buy(services, caller, open_next, f"bypass {number}", confirmed=confirmed)
