"""Has /zen, and its ambience."""

from discord.app_commands import choices, describe

from bot.chat.board import starting
from bot.chat.core.feature import Additions, Feature, ModeScreens
from bot.chat.core.request import Request
from bot.chat.core.tree import Interaction, Tree
from bot.chat.parts.ids import Press
from bot.chat.parts.screen import button
from bot.chat.parts.sound import ambience_file
from bot.play.core.view import View
from bot.play.zen import ZEN
from bot.words.language import N_, _


async def play_ambience(request: Request, press: Press) -> None:
    await request.think()
    file = await request.services.workers.drawing.run(ambience_file)
    await request.attach(_("Three minutes of wind, chimes and birdsong."), file)


def _add_commands(tree: Tree) -> None:
    @tree.command(name="zen", description=N_("Zen Expedition: private, no score, every tool free"))
    @describe(level=N_("How hard a deal"))
    @choices(level=starting.LEVELS)
    async def zen(interaction: Interaction, level: str | None = None) -> None:
        await tree.serve(
            interaction, lambda request: starting.listed(request, ZEN.key, level, None, None)
        )


def _additions(view: View) -> Additions:
    return Additions(after_review=[button(_("🎧 Ambience"), Press("ambience"))])


FEATURE = Feature(
    _add_commands,
    presses={"ambience": play_ambience},
    modes={ZEN.key: ModeScreens("/zen", additions=_additions)},
)
