"""A finished game's review, its replay and its par game. Each is a list of frames."""

from collections.abc import Sequence
from functools import wraps
from operator import attrgetter

from bot.model.games import Ending, Origin
from bot.play.looking_back import replay as replays
from bot.play.looking_back import review as reviews
from bot.play.looking_back import watching
from bot.play.looking_back.replay import Replay
from bot.play.looking_back.review import Choice, Review
from bot.web.api.game_view import look_json, position_json
from bot.web.failures import moments_from
from bot.web.messages import Reply, plain
from bot.web.request import Handler, Request
from bot.words import coaching, games, questions
from bot.words.language import _
from engine import DRAW, Move
from engine.table import Table

_LABEL = attrgetter("label")


def _asking_first(handle: Handler) -> Handler:
    """An onlooker who could still play the deal fresh gets only a warning, until `confirmed`."""

    @wraps(handle)
    async def ask(request: Request) -> Reply:
        game = request.identifier("game")
        spoiler = await watching.spoiler(request.services, request.caller, game)
        if spoiler is None or request.flag("confirmed"):
            return await handle(request)
        # A challenge is entered in chat, and a game of its deal outside it would spoil that too.
        deal = None if spoiler.challenge else games.deal_number(spoiler.origin)
        return {"spoiler": {"text": plain(questions.spoiler(spoiler.origin)), "deal": deal}}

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
    offer = {"price": price, "text": plain(questions.par_game(price, shown.reader.coins))}
    note = coaching.about_the_deck(shown, moments_from(caller.at))
    weightiest = max(shown.choices, key=attrgetter("weight"), default=None)
    return _about(shown) | {
        "frames": frames[: len(shown.reach) or None],
        "accuracy": shown.accuracy,
        "choices": [_choice(choice) for choice in shown.choices],
        "opening": weightiest.step if weightiest else 0,
        "reach": shown.reach if shown.scored else [],
        "note": note and plain(note),
        "parGame": None if shown.ranked_until else offer,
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


async def buy_par_game(request: Request) -> Reply:
    game, confirmed = request.identifier("game"), request.flag("confirmed")
    await reviews.buy_par_game(request.services, request.caller, game, confirmed=confirmed)
    return {}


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
    """A table, and what was done on it."""
    return {"position": position_json(table), "move": move, "name": name}


def _move_name(table: Table, move: Move) -> str:
    return _("Draw") if move == DRAW else table.cards[move].label


def _choice(choice: Choice) -> Reply:
    guide = choice.guidance
    return {
        "step": choice.step,
        "grade": choice.grade.name.lower(),
        "played": coaching.played(choice, _LABEL),
        "better": guide.move if guide else None,
        "guidance": plain(" ".join(coaching.guidance(choice, _LABEL))),
    }
