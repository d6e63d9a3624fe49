"""Who may look back on a finished game, which shows its deck."""

from typing import NamedTuple

from bot.model.games import Origin
from bot.play.context import Caller, Services
from bot.play.core.dealing import is_playing_fresh
from bot.play.core.loading import SavedGame, find
from bot.play.refusals import Code, RefusedError
from bot.play.shared.players import enrol
from bot.store import challenges
from bot.store.core import games


class Spoiler(NamedTuple):
    """A numbered deal that an onlooker could still play fresh, perhaps in a challenge."""

    origin: Origin
    challenge: int | None


class SpoilerError(Exception):
    """Nothing was shown. The onlooker has to be asked first, and `agree` if they want to go on."""

    def __init__(self, spoiler: Spoiler) -> None:
        self.spoiler = spoiler


async def agree(services: Services, caller: Caller, game: int) -> None:
    """From now on, the caller's own games of that game's deal are assisted."""
    try:
        await finished_game(services, caller, game)
    except SpoilerError:
        await _note_watched(services, caller, await find(services, game))


async def finished_game(services: Services, caller: Caller, game: int) -> SavedGame:
    """An onlooker's later games of a numbered deal are assisted, as if they had played it."""
    saved = await find(services, game)
    if saved.result is None:
        raise RefusedError(Code.NOT_FINISHED)
    if saved.row.player != caller.player:
        if saved.is_secret(caller.at):
            raise RefusedError(Code.STILL_RANKED, until=saved.row.closes_at)
        if saved.row.private:
            raise RefusedError(Code.NOT_YOURS, mode=saved.mode.key)
        await note_deck_seen(services, caller, saved)
    return saved


async def ranked_until(services: Services, saved: SavedGame, at: int) -> int | None:
    """Says until when anyone can be ranked on the game's deal, in any server's challenge too."""
    challenge = await challenges.last_closing(services.database.reader, saved.row.deal)
    until = max(saved.row.closes_at or 0, challenge or 0)
    return until if until > at else None


def is_anothers_stage(saved: SavedGame, caller: Caller) -> bool:
    """Playing it would let the caller rehearse a stage, perhaps one that is locked for them."""
    return saved.row.stage is not None and saved.row.player != caller.player


async def open_deck(services: Services, caller: Caller, saved: SavedGame) -> None:
    """Call this before the caller plays a finished game's deck again."""
    if until := await ranked_until(services, saved, caller.at):
        raise RefusedError(Code.STILL_RANKED, until=until)
    await note_deck_seen(services, caller, saved)


async def note_deck_seen(services: Services, caller: Caller, saved: SavedGame) -> None:
    """Call this before showing the deck. It raises `SpoilerError` if an onlooker must be asked."""
    row, session = saved.row, services.database.reader
    onlooker = row.number is not None and row.player != caller.player
    if onlooker and not await games.has_seen(session, caller.player, row.deal):
        running = await challenges.open_in(session, caller.place, row.deal, caller.at)
        raise SpoilerError(Spoiler(row.origin, running.id if running else None))
    await _note_watched(services, caller, saved)


async def _note_watched(services: Services, caller: Caller, saved: SavedGame) -> None:
    row = saved.row
    if row.number is None or (row.player == caller.player and row.deck_shown):
        return
    async with services.database.transaction(caller.player) as session:
        if await is_playing_fresh(services, session, caller.player, row.deal):
            raise RefusedError(Code.FINISH_OWN_FIRST)
        await enrol(session, caller)
        await games.add_watched(session, caller.player, row.deal)
