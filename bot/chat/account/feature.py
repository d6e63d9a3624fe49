"""Lists the commands and presses of a player's own preferences and data."""

from bot.chat.account import mydata, preferences
from bot.chat.core.feature import Feature
from bot.chat.core.tree import Tree
from bot.words.language import N_


def _add_commands(tree: Tree) -> None:
    summary = N_("Private games, a text board, a daily reminder and more")
    tree.add_plain("preferences", summary, preferences.command)
    tree.add_plain("mydata", N_("Export or delete all that is held on you"), mydata.command)


FEATURE = Feature(
    _add_commands,
    presses={
        "prefer": preferences.switch,
        "language": preferences.pick_language,
        "remind": preferences.pick_hour,
        "remind-zone": preferences.pick_zone,
        "sign-out": mydata.sign_out,
        "export": mydata.export,
        "forget": mydata.forget,
    },
)
