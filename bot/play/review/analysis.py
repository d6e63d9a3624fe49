"""A finished game judged by the guide, with as much of the deck as its reader may see."""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from bot.model.games import Ending, Origin
from bot.model.players import Player
from bot.play.context import Caller, Services
from bot.play.core.loading import SavedGame, find
from bot.play.refusals import Code, RefusedError
from bot.play.review.watching import finished_game, is_anothers_stage, note_deck_seen, ranked_until
from bot.play.shared import purchases
from bot.play.shared.players import look_up
from bot.store import campaign
from bot.store.core import games
from bot.store.database import Session
from bot.store.shared import servers
from engine import Move, Position
from engine.table import Table, table_of
from solver import judging
from solver import review as hindsight
from solver.judging import Grade as Grade
from solver.judging import Reason as Reason
from solver.judging import Why as Why

_judge = lru_cache(maxsize=64)(judging.judge)
_look_back = lru_cache(maxsize=64)(hindsight.review)


class Guidance(NamedTuple):
    """What the guide would have played, and each move's chance of winning."""

    move: Move
    chance: float
    played_chance: float
    reason: Reason


class Choice(NamedTuple):
    step: int  # From 0.
    table: Table
    played: Move
    grade: Grade
    guidance: Guidance | None  # None while the deal is ranked, since it would be a line to copy.

    @property
    def weight(self) -> tuple[bool, float]:
        """Greatest for the choice that mattered most."""
        guide = self.guidance
        return self.grade is Grade.MISTAKE, guide.chance - guide.played_chance if guide else 0


class Review(NamedTuple):
    game: int
    mode: str
    origin: Origin
    scored: bool
    ending: Ending
    reader: Player
    player: int
    name: str | None  # The player's, where the reader is.
    moves: int
    accuracy: int | None
    choices: tuple[Choice, ...]
    # With the deck known: the best score within reach before each move and after the last.
    reach: tuple[int | None, ...]
    lost_at: int | None  # The step after which no win was left.
    ranked_until: int | None  # Until then, nothing here depends on the deck.
    par_game_price: int
    can_play_on: bool  # The reader may try it again from any of its choices.

    @property
    def mistakes(self) -> list[Choice]:
        return [choice for choice in self.choices if choice.grade is Grade.MISTAKE]

    @property
    def chances(self) -> list[int | None]:
        """Gives the chance of winning in per cent, by what the player could know.

        There is one before each move, and one after the last, which is None for a lost game.
        """
        guided = {choice.step: choice.guidance for choice in self.choices if choice.guidance}
        if not guided:
            return []
        chance, chances = guided[min(guided)].chance, list[int | None]()
        for step in range(self.moves):
            guide = guided.get(step)
            chances.append(round(100 * (guide.chance if guide else chance)))
            chance = guide.played_chance if guide else chance
        return [*chances, 100 if self.ending is Ending.WON else None]

    @property
    def weightiest(self) -> int:
        """Gives the number of the choice that mattered most, which is where a review opens."""
        return max(range(len(self.choices)), key=lambda each: self.choices[each].weight, default=0)


class ParGame(NamedTuple):
    review: Review
    score: int
    moves: tuple[Move, ...]
    tables: tuple[Table, ...]  # Before each move, and after the last.


async def review(services: Services, caller: Caller, game_id: int) -> Review:
    saved = await finished_game(services, caller, game_id)
    row, game, pool = saved.row, saved.game, services.workers.reviewing
    contested = saved.is_secret(caller.at)
    if not contested:
        await note_deck_seen(services, caller, saved)
    with pool.reserved(caller.player):
        judgement = await pool.run(_judge, game)
        reach = () if contested else (await pool.run(_look_back, game)).reach
    if saved.result and saved.result.accuracy != judgement.accuracy:
        await _keep(services, row.id, judgement.accuracy)

    lost_at = None
    if reach and reach[-1] is None:
        lost_at = max((step for step, score in enumerate(reach) if score is not None), default=None)
    session = services.database.reader
    price = await saved.mode.par_game_price(session, row._replace(player=caller.player))
    assert saved.result is not None
    return Review(
        game=row.id,
        mode=row.mode,
        origin=row.origin,
        scored=game.rules.scored,
        ending=saved.result.ending,
        reader=await look_up(services, caller.player),
        player=row.player,
        name=await servers.name_of(session, caller.server, row.player),
        moves=len(game.steps),
        accuracy=judgement.accuracy,
        choices=tuple(_choice(saved, choice, contested) for choice in judgement.choices),
        reach=reach,
        lost_at=lost_at,
        ranked_until=row.closes_at if contested else None,
        par_game_price=price,
        can_play_on=not (
            is_anothers_stage(saved, caller) or await ranked_until(services, saved, caller.at)
        ),
    )


async def with_hindsight(services: Services, caller: Caller, game: int) -> Review:
    """Refuses while the deal is ranked, when a review has nothing that depends on the deck."""
    shown = await review(services, caller, game)
    if shown.ranked_until:
        raise RefusedError(Code.STILL_RANKED, until=shown.ranked_until)
    return shown


async def par_game(services: Services, caller: Caller, game: int) -> ParGame:
    shown = await with_hindsight(services, caller, game)
    if shown.par_game_price:
        raise RefusedError(Code.PAR_GAME_NOT_BOUGHT, price=shown.par_game_price)
    played = (await find(services, game)).game
    line = (await services.workers.reviewing.run(_look_back, played)).par_line
    assert line is not None  # Every deal can be won.
    positions = accumulate(line.moves, Position.after, initial=played.deal.start())
    return ParGame(shown, line.score, line.moves, tuple(map(table_of, positions)))


async def buy_par_game(
    services: Services, caller: Caller, game: int, *, confirmed: bool
) -> purchases.Quote | None:
    """It is bought for good. Nothing is charged if it is free or has been bought."""
    saved = await finished_game(services, caller, game)
    row = saved.row._replace(player=caller.player)

    async def unlock(session: Session) -> int:
        price = await saved.mode.par_game_price(session, row)
        is_new = price and row.stage and await campaign.add_par_game(session, row.player, row.stage)
        return price if is_new else 0

    return await purchases.buy(
        services, caller, unlock, f"par game {row.stage}", confirmed=confirmed
    )


async def judge(services: Services, saved: SavedGame) -> None:
    """Work out a game's accuracy for its player's statistics."""
    judgement = await services.workers.preparing.run(_judge, saved.game)
    await _keep(services, saved.row.id, judgement.accuracy)


async def _keep(services: Services, game: int, accuracy: int | None) -> None:
    async with services.database.transaction(game) as session:
        await games.put_accuracy(session, game, accuracy)


def _choice(saved: SavedGame, choice: judging.Choice, contested: bool) -> Choice:
    guidance = Guidance(choice.better, choice.better_chance, choice.played_chance, choice.reason)
    table = table_of(saved.game.steps[choice.step].before)
    return Choice(choice.step, table, choice.played, choice.grade, None if contested else guidance)
