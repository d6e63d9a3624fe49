"""Answers the page's requests about puzzles. `page/puzzles/screen.js` gives the types."""

from operator import attrgetter

from bot.model.puzzles import Phase
from bot.play.puzzles import lost_games, opening, progress, sharing, solving
from bot.play.puzzles.solving import Wish
from bot.play.puzzles.view import PuzzleReply
from bot.web.api.core.game_view import look_json, position_json
from bot.web.failures import explain
from bot.web.feature import Feature
from bot.web.messages import Reply, plain
from bot.web.request import Request
from bot.words import puzzles
from bot.words.games import TIPS
from bot.words.language import _
from deals.puzzles.ideas import Theme
from engine import DRAW, Position
from engine.table import table_of

_LABEL = attrgetter("label")


async def open_puzzle(request: Request) -> Reply:
    """Opens the one named, the one `after` it, that of a lost `game`, or else a rated one."""
    services, caller = request.services, request.caller
    if request.has("puzzle"):
        reply = await solving.look(services, caller, request.identifier("puzzle"))
    elif request.has("after"):
        reply = await opening.following(services, caller, request.identifier("after"))
    elif request.has("game"):
        reply = await opening.from_game(services, caller, request.identifier("game"))
    else:
        theme = request.choice("theme", tuple(Theme)) if request.has("theme") else None
        reply = await opening.current(services, caller, theme)
    return _answer(request, reply)


async def solve(request: Request) -> Reply:
    command = (
        request.choice("wish", tuple(Wish)) if request.has("wish") else request.whole("move", DRAW)
    )
    opened, revision = request.identifier("puzzle"), request.whole("revision")
    reply = await solving.submit(request.services, request.caller, opened, revision, command)
    return _answer(request, reply)


async def share(request: Request) -> Reply:
    await sharing.share(request.services, request.caller, request.identifier("puzzle"))
    return {}


async def offer(request: Request) -> Reply:
    cards = await lost_games.cards_in(request.services, request.caller, request.identifier("game"))
    return {"offer": cards and puzzles.offer(cards)}


async def home(request: Request) -> Reply:
    return {"puzzleRating": await progress.rating_of(request.services, request.caller.player)}


async def statistics(request: Request) -> Reply:
    found = await progress.of_player(request.services, request.caller, request.caller.player)
    if found is None:
        return {"puzzles": None}
    labels, weakest = puzzles.chart_labels(found), puzzles.weakest(found)
    shown = {
        "title": labels.title,
        "count": labels.aside,
        "ratings": found.ratings,
        "days": [labels.oldest, labels.latest],
        "history": puzzles.history(found),
        "weakest": weakest and plain(weakest),
        "theme": found.weakest and found.weakest.theme,
    }
    return {"puzzles": shown}


def _answer(request: Request, reply: PuzzleReply) -> Reply:
    view = reply.view
    shown = {
        "puzzle": str(view.id),
        "revision": view.revision,
        "title": puzzles.title(view.number),
        "look": look_json(view.player),
        "phase": view.phase,
        "line": [_frame(position) for position in view.line.positions],
        "resting": _frame(view.position),
        "outline": view.outline,
        "played": view.played,
        "headline": None if view.phase is Phase.CHOOSING else _(puzzles.HEADLINES[view.phase]),
        "story": plain(" ".join(puzzles.story(view, _LABEL))),
        "idea": puzzles.idea(view, _LABEL),
        "stakes": plain(puzzles.stakes(view)),
        "shareable": view.shareable,
        "themes": [
            {"key": theme, "name": _(name), "tip": _(TIPS[theme])}
            for theme, name in puzzles.THEMES.items()
        ],
    }
    refusal = reply.refusal and str(explain(reply.refusal, request.services))
    return {"view": shown, "refusal": refusal}


def _frame(position: Position) -> Reply:
    return {"position": position_json(table_of(position)), "deck": [*map(str, position.deck)]}


FEATURE = Feature(
    {"puzzle": open_puzzle, "solve": solve, "share_puzzle": share, "puzzle_offer": offer},
    home=home,
    statistics=statistics,
)
