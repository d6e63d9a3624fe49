"""Alpine Campaign: numbered stages, each with its own layout and deal."""

from typing import NamedTuple

from bot.model.games import Origin, Result
from bot.model.players import Player
from bot.play.campaign import climb
from bot.play.context import Caller, Services
from bot.play.core.feature import Feature
from bot.play.core.mode import Chosen, DealRequest, Extras, Mode, Onward, Way
from bot.play.shared import rankings
from bot.play.shared.players import look_up
from bot.store import campaign
from bot.store.core.games import GameRow
from bot.store.database import Session
from deals.campaign import STAGE_COUNT, stage
from engine import Layout, Medal
from engine.actions import Act
from engine.game import Game
from engine.rules import GEAR, Rules


class StageEnding(NamedTuple):
    finished_range: int | None = None
    grand_master: bool = False
    bypass_price: int | None = None  # Coins would open the next stage.


class Campaign(Mode):
    key = "campaign"
    rules = Rules({Act.UNDO: 5, Act.HINT: 10} | GEAR, free_undos=3)

    async def choose(self, services: Services, caller: Caller, request: DealRequest) -> Chosen:
        player, number = await look_up(services, caller.player), request.origin.stage
        chosen = climb.open_stage(
            player, climb.furthest_stage(player) if number is None else number
        )
        return Chosen(f"stage-{chosen.number}", chosen.deal, Origin(stage=chosen.number))

    def layout(self, origin: Origin) -> Layout:
        return stage(_number(origin)).deal.layout

    def onward(self, row: GameRow, result: Result | None) -> tuple[Onward, ...]:
        again = Onward(Way.SAME_DEAL, DealRequest(self.key, row.origin))
        following = Origin(stage=_number(row.origin) + 1)
        if result and result.won and _number(following) <= STAGE_COUNT:
            return Onward(Way.NEXT_STAGE, DealRequest(self.key, following)), again
        return (again,)

    async def record(self, session: Session, row: GameRow, game: Game, result: Result) -> Result:
        if result.moved:
            await campaign.offer_stage(session, _number(row.origin), result)
        if result.won:
            await campaign.pass_stage(session, row.player, _number(row.origin))
        return result

    async def extras(
        self, services: Services, row: GameRow, player: Player, result: Result, at: int
    ) -> Extras:
        played = stage(_number(row.origin))
        if not result.won:
            offered = await climb.can_bypass(services.database.reader, player, played.number)
            return Extras(StageEnding(bypass_price=climb.BYPASS_PRICE if offered else None))
        finished = played.range.number if played.number == played.range.last else None
        return Extras(StageEnding(finished, rankings.is_grand_master(player.golds)))

    async def par_game_price(self, session: Session, row: GameRow) -> int:
        best = await campaign.stage_best(session, row.player, _number(row.origin))
        if best and best.medal is Medal.GOLD:
            return 0
        bought = await campaign.has_par_game(session, row.player, _number(row.origin))
        return 0 if bought else climb.PAR_GAME_PRICE


def _number(origin: Origin) -> int:
    assert origin.stage is not None
    return origin.stage


CAMPAIGN = Campaign()
FEATURE = Feature(modes=[CAMPAIGN])
