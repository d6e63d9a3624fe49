"""Has /threepeaks."""

from discord.app_commands import choices, describe

from bot.chat import challenges
from bot.chat.board import starting
from bot.chat.core.feature import Feature, ModeScreens
from bot.chat.core.tree import Interaction, Text, Tree
from bot.play.classic import Classic
from bot.words.language import N_


def _add_commands(tree: Tree) -> None:
    @tree.command(name="threepeaks", description=N_("Play TriPeaks, or bring back your game"))
    @describe(
        level=N_("How hard a deal"),
        deal=N_("A deal's number, such as M-417"),
        private=N_("Whether only you can see the board"),
    )
    @choices(level=starting.LEVELS)
    async def classic(
        interaction: Interaction,
        level: str | None = None,
        deal: Text | None = None,
        private: bool | None = None,
    ) -> None:
        await tree.serve(
            interaction, lambda request: starting.listed(request, Classic.key, level, deal, private)
        )


FEATURE = Feature(
    _add_commands, modes={Classic.key: ModeScreens("/threepeaks", additions=challenges.additions)}
)
