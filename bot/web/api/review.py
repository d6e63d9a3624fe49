"""A finished game's review, its replay and its par game. Each is a list of frames."""

from collections.abc import Sequence
from functools import wraps
from operator import attrgetter

from bot.model.games import Ending, Origin
from bot.play.review import analysis as reviews
from bot.play.review import from_here, watching
from bot.play.review import replay as replays
from bot.play.review.analysis import Choice, Review
from bot.play.review.replay import Replay
from bot.web.api.core.game_view import look_json, position_json
from bot.web.failures import moments_from
from bot.web.feature import Feature, Handler
from bot.web.messages import Reply, plain
from bot.web.request import Request
from bot.words import games
from bot.words import review as review_words
from bot.words.language import _
from engine import DRAW, Move
from engine.table import Table

_LABEL = attrgetter("label")


def _asking_first(handle: Handler) -> Handler:
    """An onlooker who could still play the deal fresh gets only a warning, until `confirmed`."""

    @wraps(handle)
    async def ask(request: Request) -> Reply:
        if request.flag("confirmed"):
            await watching.agree(request.services, request.caller, request.identifier("game"))
        try:
            return await handle(request)
        except watching.SpoilerError as error:
            spoiler = error.spoiler
        # A challenge is entered in chat, and a game of its deal outside it would spoil that too.
        deal = None if spoiler.challenge else games.deal_number(spoiler.origin)
        return {"spoiler": {"text": plain(review_words.spoiler(spoiler.origin)), "deal": deal}}

    return ask


@_asking_first
async def replay(request: Request) -> Reply:
    shown = await replays.replay(request.services, request.caller, request.identifier("game"))
    view = shown.end
    assert view.outcome is not None
    return _heading(view.mode, view.origin, view.rules.scored) | {
        "look": look_json(view.player, view.origin.stage),
        "frames": _played(shown),
        "score": view.outcome.result.score,
    }


@_asking_first
async def review(request: Request) -> Reply:
    services, caller, game = request.services, request.caller, request.identifier("game")
    shown = await reviews.review(services, caller, game)
    frames = _played(await replays.replay(services, caller, game))
    price = shown.par_game_price
    hindsight = {
        "text": review_words.hindsight(shown),
        "bestGame": review_words.best_game(shown.scored),
        "price": price,
        "coins": shown.reader.coins,
        "question": plain(review_words.par_game(price, shown.reader.coins)),
    }
    return _about(shown) | {
        "frames": frames,
        "accuracy": shown.accuracy,
        "choices": [_choice(choice) for choice in shown.choices],
        "opening": shown.choices[shown.weightiest].step if shown.choices else 0,
        "chances": shown.chances,
        "story": review_words.story(shown, moments_from(caller.at)) if shown.choices else None,
        "method": review_words.method(shown) if shown.choices else "",
        "canPlayOn": shown.can_play_on,
        "hindsight": None if shown.ranked_until else hindsight,
    }


@_asking_first
async def par_game(request: Request) -> Reply:
    services, caller, game = request.services, request.caller, request.identifier("game")
    line = await reviews.par_game(services, caller, game)
    frames = [
        _frame(table, move, _move_name(table, move))
        for table, move in zip(line.tables, line.moves, strict=False)
    ]
    frames.append(_frame(line.tables[-1], None, _(games.HEADLINES[Ending.WON])))
    return _about(line.review) | {"frames": frames, "score": line.score}


@_asking_first
async def buy_par_game(request: Request) -> Reply:
    game, confirmed = request.identifier("game"), request.flag("confirmed")
    await reviews.buy_par_game(request.services, request.caller, game, confirmed=confirmed)
    return {}


@_asking_first
async def try_from_here(request: Request) -> Reply:
    game, steps = request.identifier("game"), request.whole("step")
    reply = await from_here.start(request.services, request.caller, game, steps)
    return {"game": str(reply.view.game)}


def _heading(mode: str, origin: Origin, scored: bool) -> dict[str, object]:
    return {"title": games.title(mode, origin), "scored": scored}


def _about(shown: Review) -> dict[str, object]:
    look = look_json(shown.reader, shown.origin.stage)
    return _heading(shown.mode, shown.origin, shown.scored) | {"look": look}


def _played(shown: Replay) -> Sequence[Reply]:
    frames = [
        _frame(table, move, _(games.TOOLS[act]) if move is None else _move_name(table, move))
        for table, act, move, _seconds in shown.frames
    ]
    assert shown.end.outcome is not None
    ending = _(games.HEADLINES[shown.end.outcome.result.ending])
    return [*frames, _frame(shown.end.table, None, ending)]


def _frame(table: Table, move: Move | None, name: str) -> Reply:
    """Returns a table, and what was done on it."""
    return {"position": position_json(table), "move": move, "name": name}


def _move_name(table: Table, move: Move) -> str:
    return _("Draw") if move == DRAW else table.cards[move].label


def _choice(choice: Choice) -> Reply:
    guide = choice.guidance
    return {
        "step": choice.step,
        "grade": choice.grade.name.lower(),
        "played": review_words.played(choice, _LABEL),
        "better": guide.move if guide else None,
        "guidance": plain(" ".join(review_words.guidance(choice, _LABEL))),
    }


FEATURE = Feature(
    {
        "review": review,
        "replay": replay,
        "par_game": par_game,
        "buy_par_game": buy_par_game,
        "from_here": try_from_here,
    }
)
