"""Lists the command, presses and posts of Versus."""

from bot.chat.core.feature import Additions, Feature, ModeScreens, PostType
from bot.chat.core.tree import Tree
from bot.chat.parts.components import Button
from bot.chat.parts.ids import Press
from bot.chat.parts.screen import BLUE, button
from bot.chat.versus import presses, rivals, screens
from bot.model.posts import PostKind
from bot.model.versus import Versus
from bot.play.core.view import View
from bot.play.refusals import Code
from bot.play.versus import notices
from bot.play.versus.mode import VERSUS
from bot.words.language import N_, _


def _add_commands(tree: Tree) -> None:
    tree.add_plain("versus", N_("A live race with friends, or with the computer"), presses.enter)


def _invitation() -> Button:
    return button(_("New race"), Press("versus"), BLUE)


def _additions(view: View) -> Additions:
    race = view.details(Versus)
    return (
        Additions(text=rivals.standings(race), first=rivals.afterwards(race))
        if race
        else Additions()
    )


FEATURE = Feature(
    _add_commands,
    presses={
        "versus": presses.enter,
        "versus-join": presses.join,
        "versus-start": presses.start,
        "versus-leave": presses.leave,
        "versus-board": presses.join,
    },
    posts={
        PostKind.VERSUS: PostType(screens.public_for, notices.release_if_unsent),
        PostKind.SEAT: PostType(screens.seat_for),
    },
    modes={VERSUS.key: ModeScreens("/versus", _invitation, _additions, rivals.above_board)},
    ways_out={Code.RACE_OVER: lambda values: _invitation()},
)
