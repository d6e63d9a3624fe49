"""Signing in at the live table: one-time links, and the sessions that they open."""

import hashlib
import secrets
from collections.abc import Awaitable, Callable
from enum import StrEnum
from typing import NamedTuple

from bot.play.context import Caller, Services
from bot.play.shared.players import enrol
from bot.store.account import sessions
from bot.store.account.sessions import Token
from bot.store.core import games
from bot.store.daily import dailies
from bot.store.database import Session

LINK_MINUTES = 10
SESSION_DAYS = 30
_MOST_OF_A_KIND = 20  # For one player. A newer one pushes out the oldest.
_MINUTE = 60_000
_DAY = 24 * 60 * _MINUTE


# How long a sign-in counts for its server before Discord is asked, and if Discord can't say.
_VOUCHED_FOR, _TRUSTED_FOR = 10 * _MINUTE, 12 * 60 * _MINUTE

# Given a server and a player. It answers None if it can't tell.
IsMember = Callable[[int, int], Awaitable[bool | None]]


class _Kind(StrEnum):
    LINK = "link"
    SESSION = "session"
    ACTIVITY = "activity"  # Apart, so that launching often never signs a browser out.
    LAUNCH = "launch"


_LIFE = {
    _Kind.LINK: LINK_MINUTES * _MINUTE,
    _Kind.SESSION: SESSION_DAYS * _DAY,
    _Kind.ACTIVITY: _DAY,
    _Kind.LAUNCH: 2 * _MINUTE,
}


class Identity(NamedTuple):
    """A player, and where in Discord they came from."""

    player: int
    name: str
    server: int | None = None
    channel: int | None = None
    language: str | None = None  # One of Discord's locales. None: as the browser prefers.

    def calling(self, at: int) -> Caller:
        return Caller(self.player, self.name, self.server, self.channel, at, tapped=True)


class SignIn(NamedTuple):
    token: str
    game: int | None  # The board that the player came from.


async def make_link(services: Services, identity: Identity, game: int | None) -> str:
    """Returns the link's token.

    It opens `game` if that is the player's, or else the one under way.
    """
    at, game = services.clock.now(), await _own_game(services, identity.player, game)
    async with services.database.transaction(identity.player) as session:
        return await _issue(session, _Kind.LINK, identity, game, at)


async def follow_link(services: Services, link: str) -> SignIn | None:
    """Spends it. None if it is spent, too old or made up."""
    digest, at = _digest(link), services.clock.now()
    # Read first, so that guesses do not queue for the writer.
    if not (waiting := await sessions.find(services.database.reader, digest, _Kind.LINK, at)):
        return None
    async with services.database.transaction(waiting.player) as session:
        if found := await sessions.take(session, digest, _Kind.LINK, at):
            token = await _issue(session, _Kind.SESSION, _identity(found), None, at)
            return SignIn(token, found.game)
    return None


async def note_launch(services: Services, identity: Identity, game: int | None) -> None:
    """Discord's launch carries no value, so the game waits here for the Activity to sign in."""
    at, game = services.clock.now(), await _own_game(services, identity.player, game)
    async with services.database.transaction(identity.player) as session:
        await _store(session, _launch_digest(identity), _Kind.LAUNCH, identity, game, at)


async def enter_activity(services: Services, identity: Identity) -> SignIn:
    """Discord must have vouched for the identity."""
    at = services.clock.now()
    async with services.database.transaction(identity.player) as session:
        launch = await sessions.take(session, _launch_digest(identity), _Kind.LAUNCH, at)
        token = await _issue(session, _Kind.ACTIVITY, identity, None, at)
    return SignIn(token, launch.game if launch else None)


async def identify(services: Services, token: str, is_member: IsMember | None) -> Identity | None:
    """Someone who is not known to be in the sign-in's server any more plays on outside it."""
    at = services.clock.now()
    for kind in (_Kind.SESSION, _Kind.ACTIVITY):
        if found := await sessions.find(services.database.reader, _digest(token), kind, at):
            identity, age = _identity(found), at - (found.expires_at - _LIFE[kind])
            if is_member and not await _still_belongs(services, identity, age, is_member):
                return identity._replace(server=None, channel=None)
            return identity
    return None


async def _still_belongs(
    services: Services, identity: Identity, age: int, is_member: IsMember
) -> bool:
    if identity.server is None or age < _VOUCHED_FOR:
        return True
    member = await is_member(identity.server, identity.player)
    if member is False:
        async with services.database.transaction(identity.player) as session:
            await sessions.leave_server(session, identity.player, identity.server)
            await dailies.forget_openings(session, identity.server, identity.player)
    return age < _TRUSTED_FOR if member is None else member


async def sign_out_everywhere(services: Services, player: int) -> None:
    """Ends every session and unused link, and closes the player's open tables."""
    await sessions.delete_all(services.database.writer, player)
    for listener in services.on_sign_out:
        listener(player)


async def _own_game(services: Services, player: int, wanted: int | None) -> int | None:
    session = services.database.reader
    found = await games.find(session, wanted) if wanted else None
    if found and found.row.player == player:
        return wanted
    return next((each.row.id for each in await games.unfinished(session, player)), None)


async def _issue(
    session: Session, kind: _Kind, identity: Identity, game: int | None, at: int
) -> str:
    token = secrets.token_urlsafe(32)
    await _store(session, _digest(token), kind, identity, game, at)
    return token


async def _store(
    session: Session, digest: str, kind: _Kind, identity: Identity, game: int | None, at: int
) -> None:
    await enrol(session, identity.calling(at))
    await sessions.put(session, digest, kind, Token(*identity, game, at + _LIFE[kind]))
    await sessions.keep_newest(session, identity.player, kind, _MOST_OF_A_KIND)


def _identity(token: Token) -> Identity:
    return Identity(token.player, token.name, token.server, token.channel, token.language)


def _launch_digest(identity: Identity) -> str:
    return _digest(f"launch {identity.player} {identity.channel}")


def _digest(token: str) -> str:
    """Unsalted and quick, since a token is 256 random bits."""
    return hashlib.sha256(token.encode()).hexdigest()
