"""The one way to act on a game. Ownership, staleness, expiry, consent and price are its job."""

from bot.model.games import Ending
from bot.play.context import Caller, Services
from bot.play.core import coaching, commit, lessons
from bot.play.core.commit import Saved
from bot.play.core.loading import SavedGame
from bot.play.core.offers import ACTS, offers_of
from bot.play.core.view import Command, Question, Reply, Verb
from bot.play.core.viewing import view_of
from bot.play.events import OnlyMove
from bot.play.refusals import Code, RefusedError
from bot.play.shared import purchases
from engine import DRAW, IllegalError, Refusal
from engine.actions import Act
from engine.forced import forced_moves
from engine.game import Game

# Every press replays the game, and only taking moves back can make one go on for ever.
MOST_ACTIONS = 500

_MOVES = (Verb.START, Verb.PLAY, Verb.DRAW, Verb.FORWARD)


async def submit(
    services: Services, caller: Caller, game: int, revision: int, command: Command
) -> Reply:
    """Returns the game as it then stands, with what happened, or why nothing did.

    Raises `RefusedError` if the game is gone or is someone else's, as there is then no view.
    """
    saved, events = await commit.load(services, caller, game)
    refusal = question = None
    try:
        if command.verb is Verb.LOOK:
            pass
        elif _is_stale(saved, revision, command):
            raise RefusedError(Code.STALE)
        elif done := await _carry_out(services, caller, saved, command):
            saved, events = done
        else:
            question = Question(command)
    except IllegalError as illegal:
        refusal = RefusedError(illegal.refusal, place=command.place)
    except RefusedError as refused:
        refusal = refused
    except commit.ConflictError:  # Another press, or the clock, got there first: judge it afresh.
        return await submit(services, caller, game, revision, command)
    return Reply(
        await view_of(services, saved, caller.at, caller.server), events, refusal, question
    )


async def look(services: Services, caller: Caller, game: int) -> Reply:
    return await submit(services, caller, game, 0, Command(Verb.LOOK))


def _is_stale(saved: SavedGame, revision: int, command: Command) -> bool:
    """A tap sent ahead of its answers guesses its revision, which a move elsewhere could match."""
    position = saved.game.position
    as_seen = command.seen in (None, (position.table, len(position.deck)))
    return revision != saved.row.revision or not as_seen


async def _carry_out(
    services: Services, caller: Caller, saved: SavedGame, command: Command
) -> Saved | None:
    """Returns None if the player has to be asked first."""
    verb, game = command.verb, saved.game
    if saved.result and (verb is Verb.FINISH or not _was_overtaken(saved, caller.at)):
        ran_out = saved.result.ending is Ending.OUT_OF_TIME
        raise IllegalError(Refusal.TIME_UP if ran_out else Refusal.GAME_OVER)
    if verb is Verb.FINISH:
        if saved.stays_open(caller.at):
            raise RefusedError(Code.STAYS_OPEN)
        return await commit.finish(services, caller, saved) if command.confirmed else None
    if verb is Verb.HINT and game.hinted:
        return Saved(saved, ())
    if verb in _MOVES:
        moved, events = await commit.save(services, caller, saved, _moved(game, command, caller.at))
        learnt = await lessons.note_learnt(services, caller, saved)
        return Saved(moved._replace(player=moved.player._replace(learnt=learnt)), events)
    return await _use_tool(services, caller, saved, command)


def _was_overtaken(saved: SavedGame, at: int) -> bool:
    """A press made in time counts, even if the clock settled the game while it was on its way."""
    assert saved.result is not None
    timed = saved.game.rules.seconds and saved.result.ending is Ending.OUT_OF_TIME
    return bool(timed) and at <= (saved.row.deadline or 0)


def _moved(game: Game, command: Command, at: int) -> Game:
    if command.verb is not Verb.FORWARD:
        place = command.place if command.verb is Verb.PLAY else 0
        return game.act(ACTS[command.verb], place, at=at)
    if not game.started:
        raise IllegalError(Refusal.NOT_STARTED)
    if not (moves := forced_moves(game.position)):
        raise RefusedError(Code.NOT_FORCED)
    for move in moves:
        game = game.act(Act.DRAW, at=at) if move == DRAW else game.act(Act.PLAY, move, at=at)
    return game


async def _use_tool(
    services: Services, caller: Caller, saved: SavedGame, command: Command
) -> Saved | None:
    verb, game = command.verb, saved.game
    hint = await coaching.advice(services, game)
    offer = (await offers_of(services, saved, caller.at, hint)).get(verb)
    if offer is None:
        raise IllegalError(Refusal.NOT_IN_MODE)
    if verb is Verb.REWIND and not offer.allowed:
        lost = coaching.is_known_lost(game, hint)
        raise RefusedError(Code.NO_WIN_TO_REWIND_TO if lost else Code.REWIND_NOT_OFFERED)
    if verb in (Verb.UNDO, Verb.REWIND) and len(game.actions) >= MOST_ACTIONS:
        if game.rules.scored:
            raise RefusedError(Code.TOO_MANY_ACTIONS, most=MOST_ACTIONS)
        # With no score, nothing depends on what was taken back.
        game = Game.new(game.deal, game.rules).replay(step.action for step in game.steps)
        saved = saved._replace(game=game)

    after = game.act(ACTS[verb], offer.moves, at=caller.at)
    if verb is Verb.HINT:
        costs = offer.price or offer.stakes.rank
        if costs and len(moves := game.position.legal_moves()) == 1:
            return Saved(saved, (OnlyMove(moves[0]),))
        if offer.price and await coaching.moves_to_rewind(services, game) is None:
            after = game.act(Act.HINT, at=caller.at, free=True)  # It has no way to a win to sell.
    price, weighty = after.actions[-1].price, offer.stakes.rank or verb is Verb.REWIND
    if purchases.quote_for(saved.player, price, confirmed=command.confirmed):
        return None
    if weighty and not command.confirmed:
        return None
    return await commit.save(services, caller, saved, after)
