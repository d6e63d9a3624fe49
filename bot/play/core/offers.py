"""What a player can do next, at what price, and at what cost in rank."""

from bot.play.context import Services
from bot.play.core import coaching
from bot.play.core.loading import SavedGame
from bot.play.core.view import Advice, Offer, Stakes, Verb
from engine import DRAW, IllegalError
from engine.actions import Act
from engine.forced import forced_plays

ACTS = {Verb[act.name]: act for act in Act}
_TOOLS = (Verb.UNDO, Verb.HINT, Verb.GOGGLES, Verb.PITON, Verb.EXTRA_CARDS)


def stakes_of(saved: SavedGame, at: int) -> Stakes:
    ranked = saved.is_ranked(at)
    return Stakes(ranked, ranked and saved.mode.ranks_assisted)


async def offers_of(
    services: Services, saved: SavedGame, at: int, hint: Advice | None
) -> dict[Verb, Offer]:
    game, position = saved.game, saved.game.position
    moves = position.legal_moves() if game.started else []
    plays = len(forced_plays(position)) if game.started else 0
    offers = {
        Verb.PLAY: Offer(any(move != DRAW for move in moves)),
        Verb.DRAW: Offer(DRAW in moves),
        Verb.FORWARD: Offer(moves == [DRAW] or plays > 0, moves=plays),
        Verb.FINISH: Offer(not saved.stays_open(at)),
    }
    if game.rules.seconds:
        offers[Verb.START] = Offer(not game.started)
    for verb in _TOOLS:
        if game.rules.has(ACTS[verb]):
            offers[verb] = _tool(saved, ACTS[verb], at)
    if game.hinted:
        offers[Verb.HINT] = Offer(allowed=True)  # Asking again only shows it again.
    if game.rules.has(Act.REWIND):
        lost = coaching.is_known_lost(game, hint)
        distance = await coaching.moves_to_rewind(services, game) if lost else None
        offers[Verb.REWIND] = _tool(saved, Act.REWIND, at, distance or 0)
    return offers


def _tool(saved: SavedGame, tool: Act, at: int, moves: int = 0) -> Offer:
    game = saved.game
    try:
        after = game.act(tool, moves)
    except IllegalError:
        return Offer(False, game.rules.prices.get(tool, 0) and game.price(tool, moves))
    stakes = stakes_of(saved, at) if after.assists and not game.assists else Stakes()
    return Offer(True, after.actions[-1].price, stakes, moves)
