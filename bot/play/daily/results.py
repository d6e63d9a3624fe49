"""Where a finished daily is announced: in a post of its own, in the day's standings, or nowhere."""

from datetime import date

from bot.model.posts import Post, PostKind
from bot.model.servers import ResultStyle, Server
from bot.play.context import Caller
from bot.play.shared import posting
from bot.store.daily import dailies
from bot.store.database import Session
from bot.store.shared import servers

POSTS_BEFORE_FOLDING = 10


async def announcement(session: Session, caller: Caller, game: int, day: date) -> Post | None:
    """Call once the result is stored."""
    if caller.server is None:
        return posting.after_reply(caller, PostKind.RESULT, game) if caller.channel else None
    server = await servers.get(session, caller.server)
    channel = server.home_channel or caller.channel
    hidden = await servers.is_hidden(session, server.id, caller.player)
    if channel is None or hidden or server.results is ResultStyle.NONE:
        return None
    if await _folds(session, server, day):
        return Post(server.id, PostKind.STANDINGS, str(day), channel)
    if channel == caller.channel:
        return posting.after_reply(caller, PostKind.RESULT, game)
    # The caller's token would post it where they are.
    return Post(server.id, PostKind.RESULT, str(game), channel, None, caller.player, caller.name)


async def _folds(session: Session, server: Server, day: date) -> bool:
    if server.results is not ResultStyle.POSTS:
        return server.results is ResultStyle.STANDINGS
    # Where only players have installed the app, nothing could keep a standings message current.
    return await servers.has_bot(session, server.id) and await dailies.has_more_results(
        session, server.id, day, than=POSTS_BEFORE_FOLDING
    )
