"""The end of a game, for its board, when the clock or another screen has ended it."""

from bot.chat.game.ending import ending
from bot.chat.parts.screen import Screen
from bot.model.posts import Post
from bot.play.context import Services
from bot.play.games.submit import look
from bot.play.modes.daily import DAILY
from bot.play.servers import posting


async def screen_for(services: Services, post: Post, at: int) -> Screen:
    caller = posting.caller_of(post, at)
    view = (await look(services, caller, int(post.subject))).view
    return ending(view, caller.name, daily_waits=await DAILY.waits_for(services, caller))
