"""/moderate: a player's attempts on this server's boards. It gives facts, and draws no verdict."""

from statistics import median

import discord
from discord import app_commands

from bot.chat.admin.settings import managed_server
from bot.chat.core.request import Chat, Request
from bot.chat.core.tree import Interaction, Tree, only_in_servers
from bot.chat.parts import links
from bot.chat.parts.ids import Press, as_choice, as_number
from bot.chat.parts.screen import RED, Row, Screen, button, menu
from bot.chat.parts.text import card_label, dotted, lines, safe_name, small, timestamp
from bot.model.posts import Post
from bot.play.admin import moderation
from bot.play.admin.moderation import Entered, Facts, Turn
from bot.play.refusals import Code
from bot.play.shared import posting
from bot.words import games
from bot.words.language import N_, _, listed, ngettext, pgettext, tenths
from bot.words.refusals import SENTENCES
from bot.words.standings import how_far
from engine.actions import Act

_LONGEST_LABEL = 100
_MOST_TURNS_SHOWN = 100
_ACTS = games.TOOLS | {
    Act.DRAW: N_("Draw"),
    Act.HINT: N_("Hint"),
    Act.REWIND: N_("Rewind"),
}


def add_moderate(tree: Tree) -> None:
    @tree.command(name="moderate", description=N_("See, void or restore a player's attempts"))
    @app_commands.default_permissions(manage_guild=True)
    @only_in_servers
    @app_commands.describe(player=N_("Whose attempts"))
    async def moderate(interaction: Interaction, player: discord.User) -> None:
        press = Press("attempts", player.id)
        await tree.serve(interaction, lambda request: list_attempts(request, press))


async def list_attempts(request: Request, press: Press) -> None:
    if not await managed_server(request):
        return
    found = await moderation.latest(request.services, request.caller, press.subject)
    if not found:
        await request.whisper(
            _("That player has no finished attempt on this server's leaderboards.")
        )
        return
    options = ((str(each.result.game), _label(each)) for each in found)
    screen = Screen(
        lines(f"### {safe_name(found[0].name)}", _("Their latest attempts on this server.")),
        menu(_("Choose an attempt"), Press("attempt"), options),
        private=True,
    )
    await request.update(screen)


async def open_attempt(request: Request, press: Press) -> None:
    if await managed_server(request):
        await request.update(await _screen(request, as_number(press.picked)))


async def set_voided(request: Request, press: Press) -> None:
    if server := await managed_server(request):
        void = as_choice(press.argument, {"0": False, "1": True})
        await moderation.set_voided(request.services, request.caller, press.subject, void)
        await request.update(await _screen(request, press.subject))
        await request.chat.deliver_posts(server)


async def show_facts(request: Request, press: Press) -> None:
    if await managed_server(request):
        facts = await moderation.facts(request.services, request.caller, press.subject)
        await request.update(await _screen(request, press.subject, facts))


async def notice_for(chat: Chat, post: Post, at: int) -> Screen:
    """Returns the direct message that tells a player what was decided."""
    entered, server = await moderation.told_of(chat.services, post)
    if entered.voided:
        sentence = N_(
            "A moderator of {server} has voided your attempt at **{title}**. It has no rank and "
            "earns no points there."
        )
    else:
        sentence = N_("A moderator of {server} has restored your attempt at **{title}**.")
    link = f"https://discord.com/channels/{server}"
    said = _(sentence, server=link, title=_title(entered, safe=True))
    return Screen(said, [links.todays_daily(posting.marker(post))])


async def _screen(request: Request, game: int, facts: Facts | None = None) -> Screen:
    entered, may_see = await moderation.look_at(request.services, request.caller, game)
    result = entered.result
    row: Row = []
    if may_see and not facts:
        row.append(button(_("Moves and timing"), Press("facts", game)))
    if entered.voided:
        row.append(button(_("Restore"), Press("void", game, argument="0")))
        state = _("**Void:** it is off this server's leaderboards.")
    else:
        row.append(button(_("Void"), Press("void", game, argument="1"), RED))
        state = _("Voiding takes it off this server's leaderboards. Streaks and coins stay.")
    withheld = _(SENTENCES[Code.FACTS_WITHHELD], until=timestamp(entered.closes_at))
    return Screen(
        lines(
            f"### {safe_name(entered.name)}",
            f"**{_title(entered, safe=True)}**",
            dotted(
                pgettext("in the calendar", "Won") if result.won else how_far(result.cleared),
                games.score(result.score),
            ),
        ),
        _facts(facts) if facts else None,
        lines(state, None if may_see else small(withheld)),
        [*row, button(_("◂ Back"), Press("attempts", result.player))],
        private=True,
    )


def _title(entered: Entered, *, safe: bool) -> str:
    if entered.tournament:
        name, number = entered.tournament
        return dotted(safe_name(name) if safe else name, _("Deal {number}", number=number))
    title = games.title(entered.mode, entered.origin)
    return dotted(_("Challenge"), title) if entered.origin.number else title


def _label(entered: Entered) -> str:
    mark = "🚫" if entered.voided else "🚩" if entered.result.won else "☁️"
    label = dotted(f"{mark} {_title(entered, safe=False)}", games.score(entered.result.score))
    return label[:_LONGEST_LABEL]


def _facts(facts: Facts) -> str:
    waits = [turn.milliseconds for turn in facts.turns]
    shown = [_turn(turn) for turn in facts.turns[:_MOST_TURNS_SHOWN]]
    if others := len(waits) - len(shown):
        shown.append(_("and {others} more", others=others))
    assists = listed([_(games.ASSISTS[assist]) for assist in facts.assists])
    return lines(
        dotted(
            f"<t:{facts.dealt_at // 1000}:f>",
            _("At the live table") if facts.tapped else _("In chat"),
        ),
        ngettext(
            "**Timing:** {count} press in {total} s. Median {median} s, longest {longest} s.",
            "**Timing:** {count} presses in {total} s. Median {median} s, longest {longest} s.",
            len(waits),
            total=tenths(sum(waits) / 1000),
            median=tenths(median(waits) / 1000),
            longest=tenths(max(waits) / 1000),
        ),
        ngettext(
            "**Accuracy:** {accuracy}% over {count} choice.",
            "**Accuracy:** {accuracy}% over {count} choices.",
            facts.choices,
            accuracy=facts.accuracy,
        )
        if facts.accuracy is not None
        else None,
        _("**Help used:** {tools}", tools=assists) if assists else None,
        _("**Moves,** with the seconds taken over each:"),
        small(dotted(*shown)),
    )


def _turn(turn: Turn) -> str:
    done = (_(_ACTS[each]) if isinstance(each, Act) else card_label(each) for each in turn.done)
    return f"{' '.join(done)} ({tenths(turn.milliseconds / 1000)})"
