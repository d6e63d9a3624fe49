"""Redraws a board whose game has moved or ended with no press on it."""

from bot.chat.board.ending import ending
from bot.chat.core.request import Chat
from bot.chat.parts.screen import Screen
from bot.chat.parts.text import small
from bot.model.posts import Post
from bot.play.core.submit import look
from bot.play.shared import posting
from bot.words.language import _


def retired() -> Screen:
    return Screen(small(_("This game has moved to a newer message.")))


async def retired_for(chat: Chat, post: Post, at: int) -> Screen:
    return retired()


async def ending_for(chat: Chat, post: Post, at: int) -> Screen:
    caller = posting.caller_of(post, at)
    view = (await look(chat.services, caller, int(post.subject))).view
    return await ending(chat, caller, view)
