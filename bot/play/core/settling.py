"""The one way in which a game of any mode ends: its result, its coins and its records."""

from bot.model.games import Ending, Result
from bot.play.context import Caller, Services
from bot.play.core import coaching, live_boards
from bot.play.core.loading import SavedGame
from bot.play.events import Event, PostQueued, Settled
from bot.store.core import games
from bot.store.database import Session
from bot.store.shared import players, posts
from engine import Medal


async def compute_result(services: Services, saved: SavedGame, ending: Ending, at: int) -> Result:
    """Returns the result as if the deal had never paid. It solves, so call it outside a
    transaction.
    """
    game, rules, position = saved.game, saved.game.rules, saved.game.position
    medal, score = Medal.of(position), game.score
    # Par comes from the deck, so a game that is not counted does not learn it.
    par = await coaching.par(services, game.deal) if rules.scored and game.moved else None
    compared = position.won and game.comparable_with_par
    return Result(
        game=saved.row.id,
        player=saved.row.player,
        kind=saved.mode.kind(saved.row.origin),
        ending=ending,
        won=position.won,
        moved=game.moved,
        assisted=bool(game.assists),
        score=score.total,
        cleared=len(position.layout.places) - position.cards_left,
        peaks=position.peaks_cleared,
        longest_chain=position.longest_chain,
        medal=medal,
        par=par,
        share=100 * (score.total - score.time) // par if par and compared else None,
        prize=rules.prize(medal),
        bonus=rules.turnout_prize if game.moved else 0,
        settled_at=at,
    )


async def record(
    session: Session, caller: Caller | None, saved: SavedGame, result: Result
) -> tuple[SavedGame, list[Event]]:
    """Write the result and all that follows from it, in the transaction that closes the game.

    There is no caller when the clock ended it.
    """
    row, player, at = saved.row, result.player, result.settled_at
    if result.prize:
        paid = await games.already_paid(session, player, row.deal)
        result = result._replace(prize=max(0, result.prize - paid))
    for amount, reason in ((result.prize, "medal"), (result.bonus, "daily")):
        if amount:
            await players.transfer(session, player, amount, reason, at, result.game)
    result = await saved.mode.record(session, row, saved.game, result)
    await games.put_result(session, result)

    events: list[Event] = [Settled(result)]
    if caller and (post := await saved.mode.announcement(session, caller, row)):
        await posts.add(session, post)
        events.append(PostQueued(post.key))
    if caller and not row.attempt:
        await live_boards.show_ending(session, caller, row.id)
    after = await players.find(session, player) or saved.player
    return saved._replace(result=result, player=after), events
