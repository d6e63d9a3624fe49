"""Adds puzzles to other screens: an offer on a lost game, and a player's progress in /stats."""

from collections.abc import Sequence
from functools import partial

from bot.art.pages.trend import draw_trend
from bot.chat.core.feature import Suggestion
from bot.chat.parts.ids import Press
from bot.chat.parts.screen import Block, Figure, button
from bot.chat.parts.text import dotted, lines
from bot.chat.puzzles.board import own_puzzle
from bot.play.context import Caller, Services
from bot.play.core.view import View
from bot.play.puzzles import lost_games, progress
from bot.words import puzzles
from bot.words.language import _, number


async def suggest(services: Services, caller: Caller, view: View, for_manager: bool) -> Suggestion:
    cards = None if view.table.won else await lost_games.cards_in(services, caller, view.game)
    if cards is None:
        return Suggestion()
    offer = button(_("🧩 Try it as a puzzle"), Press("game-puzzle", view.game))
    return Suggestion(blocks=[puzzles.offer(cards), [offer]])


async def statistics(services: Services, caller: Caller, player: int) -> Sequence[Block]:
    found = await progress.of_player(services, caller, player)
    if found is None:
        return []
    labels, words = puzzles.chart_labels(found), puzzles.history(found)
    rating = dotted(f"🧩 {labels.title} **{number(found.ratings[-1])}**", labels.aside)
    return [
        lines(rating, puzzles.weakest(found)),
        Figure(partial(draw_trend, found.ratings, labels), words, words),
        [own_puzzle(_("Practise this theme"), found.weakest.theme)] if found.weakest else None,
    ]
