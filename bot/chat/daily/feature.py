"""Lists the daily's command, presses and posts."""

from discord import app_commands

from bot.chat.core.feature import Feature, ModeScreens, PostType
from bot.chat.core.tree import Interaction, Text, Tree
from bot.chat.daily import commands, ending, recap, result
from bot.chat.parts import links
from bot.model.posts import PostKind
from bot.play.daily.mode import DAILY
from bot.play.daily.practice import PRACTICE
from bot.play.refusals import Code
from bot.words.language import N_


def _add_commands(tree: Tree) -> None:
    @tree.command(name="daily", description=N_("Today's deal: the same for everyone, with one try"))
    @app_commands.describe(date=N_("An earlier date to practise, such as yesterday or 24 December"))
    @app_commands.autocomplete(date=tree.suggesting(commands.suggest_dates))
    async def daily(interaction: Interaction, date: Text | None = None) -> None:
        await tree.serve(interaction, lambda request: commands.command(request, date))


FEATURE = Feature(
    _add_commands,
    presses={"daily": commands.open_today},
    posts={
        PostKind.RESULT: PostType(result.screen_for),
        PostKind.STANDINGS: PostType(recap.screen_for),
        PostKind.RECAP: PostType(recap.screen_for),
    },
    modes={
        DAILY.key: ModeScreens("/daily", links.todays_daily, ending.additions, ending.above_board),
        PRACTICE.key: ModeScreens(None, links.todays_daily, ending.additions),
    },
    ways_out={
        Code.ATTEMPT_FIRST: lambda values: links.todays_daily(),
        Code.ATTEMPT_SPENT: lambda values: ending.practise(values["day"]),
    },
    suggest=ending.suggest,
)
