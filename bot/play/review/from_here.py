"""Try from here: a finished game played on from one of its choices, unranked and unpaid."""

from contextlib import suppress

from bot.model.games import Origin, Result
from bot.play.campaign.mode import CAMPAIGN
from bot.play.context import Caller, Services
from bot.play.core import commit, dealing
from bot.play.core.loading import SavedGame
from bot.play.core.mode import DEFAULT_MODE, Branch, Chosen, DealRequest, Mode, Onward, Way
from bot.play.core.view import Reply
from bot.play.refusals import Code, RefusedError
from bot.play.review import watching
from bot.store.core import games
from bot.store.core.games import GameRow
from bot.store.database import Session
from engine import CLASSIC, Layout
from engine.actions import Act
from engine.game import Game
from engine.rules import Rules


class FromHere(Mode):
    key = "from-here"
    # A free Hint would give away the way to win a stage, which the campaign sells.
    rules = Rules({Act.UNDO: 0}, pays_wins=False, pays_losses=False)
    always_private = True
    counted = False
    remembered = False

    async def choose(self, services: Services, caller: Caller, request: DealRequest) -> Chosen:
        if request.branch is None:
            raise RefusedError(Code.NOT_DEALT_HERE)
        saved = await watching.finished_game(services, caller, request.branch.game)
        if watching.is_anothers_stage(saved, caller):
            raise RefusedError(Code.NOT_YOURS, mode=CAMPAIGN.key)
        own = await games.of_deal(services.database.reader, caller.player, saved.row.deal)
        if any(row.open and not row.dealt_before and row.mode != self.key for row, _, _ in own):
            raise RefusedError(Code.FINISH_OWN_FIRST)
        await watching.open_deck(services, caller, saved)
        if request.branch.steps >= len(saved.game.steps):
            raise RefusedError(Code.NOT_DEALT_HERE)
        steps = saved.game.steps[: request.branch.steps]
        opening = tuple(step.action._replace(at=caller.at, price=0) for step in steps)
        return Chosen(saved.row.deal, saved.game.deal, saved.row.origin, opening=opening)

    def layout(self, origin: Origin) -> Layout:
        return CAMPAIGN.layout(origin) if origin.stage else CLASSIC

    def onward(self, row: GameRow, result: Result | None) -> tuple[Onward, ...]:
        return (Onward(Way.NEW_DEAL, DealRequest(DEFAULT_MODE)),)

    async def par_game_price(self, session: Session, row: GameRow) -> int:
        return await CAMPAIGN.par_game_price(session, row) if row.stage else 0


async def start(services: Services, caller: Caller, game: int, steps: int) -> Reply:
    """An earlier try has nothing at stake, so it is given up without a question."""
    request = DealRequest(FROM_HERE.key, branch=Branch(game, steps))
    chosen = await FROM_HERE.choose(services, caller, request)
    stored = await games.find_unfinished(services.database.reader, caller.player, FROM_HERE.key)
    if stored:
        earlier = SavedGame.of(services, stored)
        wanted = Game.new(chosen.deal).replay(chosen.opening).position
        if earlier.game.position != wanted:
            with suppress(commit.ConflictError):  # The other half of a double tap has ended it.
                await commit.finish(services, caller, earlier)
    return await dealing.deal(services, caller, request)


FROM_HERE = FromHere()
