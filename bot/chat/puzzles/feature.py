"""Lists /puzzle and its presses."""

from discord.app_commands import Choice, choices, describe

from bot.chat.core.feature import Feature, ModeScreens, PostType
from bot.chat.core.request import Request
from bot.chat.core.tree import Interaction, Tree
from bot.chat.parts.ids import Press, as_choice, as_number
from bot.chat.puzzles import board, elsewhere, sharing
from bot.model.posts import PostKind
from bot.play.puzzles import opening, solving
from bot.play.puzzles.solving import Wish
from bot.play.refusals import Code
from bot.words.language import N_
from bot.words.puzzles import THEMES
from deals.puzzles.ideas import Theme
from engine import DRAW, Move

KEY = "puzzles"

_THEMES = {theme.value: theme for theme in Theme}
_COMMANDS: dict[str, Move | Wish] = {"draw": DRAW, **{wish.value: wish for wish in Wish}}


async def _open(request: Request, theme: str | None) -> None:
    wanted = as_choice(theme, _THEMES) if theme else None
    reply = await opening.current(request.services, request.caller, wanted)
    await request.send(board.screen(reply), private=True)


async def _open_by_button(request: Request, press: Press) -> None:
    await _open(request, press.argument)


async def _open_from_game(request: Request, press: Press) -> None:
    reply = await opening.from_game(request.services, request.caller, press.subject)
    await request.send(board.screen(reply), private=True)


async def _solve(request: Request, press: Press) -> None:
    command = _COMMANDS.get(press.argument) or as_number(press.argument)
    async with request.edits.turn():
        reply = await solving.submit(
            request.services, request.caller, press.subject, press.revision, command
        )
        await request.update(board.screen(reply))


async def _next(request: Request, press: Press) -> None:
    async with request.edits.turn():
        reply = await opening.following(request.services, request.caller, press.subject)
        await request.update(board.screen(reply))


def _add_commands(tree: Tree) -> None:
    @tree.command(name="puzzle", description=N_("A short, rated puzzle with the deck face up"))
    @describe(theme=N_("Practise one kind of puzzle"))
    @choices(theme=[Choice(name=name, value=theme.value) for theme, name in THEMES.items()])
    async def puzzle(interaction: Interaction, theme: str | None = None) -> None:
        await tree.serve(interaction, lambda request: _open(request, theme))


FEATURE = Feature(
    _add_commands,
    presses={
        "puzzle": _open_by_button,
        "game-puzzle": _open_from_game,
        "solve": _solve,
        "next-puzzle": _next,
        "share-puzzle": sharing.share,
        "try-puzzle": sharing.try_it,
    },
    posts={PostKind.PUZZLE: PostType(sharing.screen_for, sharing.given_up)},
    modes={KEY: ModeScreens("/puzzle", board.own_puzzle)},
    ways_out=dict.fromkeys(
        (Code.PUZZLE_GONE, Code.NO_PUZZLE_OF_THEME), lambda values: board.own_puzzle()
    ),
    suggest=elsewhere.suggest,
    statistics=elsewhere.statistics,
)
