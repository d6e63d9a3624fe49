"""/campaign: the map of a range, and the way to its stages."""

from functools import partial

from discord.app_commands import describe

from bot.art.pages.trail import Stop, draw_trail
from bot.chat.board import starting
from bot.chat.core.feature import Additions, Feature, ModeScreens
from bot.chat.core.request import Request
from bot.chat.core.tree import Interaction, Tree
from bot.chat.parts.components import Button
from bot.chat.parts.ids import Press, as_choice, as_number
from bot.chat.parts.screen import BLUE, RED, Figure, Row, Screen, button, menu
from bot.chat.parts.text import dotted, lines, medal_name, safe_name, small, stars
from bot.model.campaign import StageBest
from bot.model.games import Origin
from bot.play.campaign import climb
from bot.play.campaign.climb import Progress
from bot.play.campaign.mode import CAMPAIGN, StageEnding
from bot.play.core import dealing
from bot.play.core.mode import DealRequest
from bot.play.core.view import View
from bot.play.shared import players, rankings
from bot.words import campaign, games
from bot.words.language import N_, _, listed, number
from bot.words.standings import honours
from deals.campaign import STAGE_COUNT, Range, ranges, stage
from engine import Medal

_MENU_STAGES = 16  # A menu holds 25 options, so a range takes two.
_UNPLAYED = StageBest(won=False, stars=0, medal=None, score=0)


async def command(request: Request, chosen: int | None = None, *, private: bool = False) -> None:
    if chosen is None:
        private = private or await players.prefers_private(request.services, request.caller)
        await request.send(await _screen(request), private=private)
    else:
        await starting.start(request, DealRequest(CAMPAIGN.key, Origin(stage=chosen)))


async def open_own(request: Request, press: Press) -> None:
    await command(request, private=True)


async def show_range(request: Request, press: Press) -> None:
    if await _is_owner(request, press):
        shown = as_choice(press.picked, {str(each.number): each for each in ranges()})
        async with request.redrawing_if_refused(partial(_screen, request)):
            progress = await climb.progress(request.services, request.caller.player)
            climb.open_stage(progress.player, shown.first)
        await request.update(await _screen(request, shown))


async def play_stage(request: Request, press: Press) -> None:
    if await _is_owner(request, press):
        await _play(request, as_number(press.picked))


async def bypass(request: Request, press: Press) -> None:
    if not await _is_owner(request, press):
        return
    passed, confirmed = as_number(press.about), press.confirmed
    if quote := await climb.bypass(request.services, request.caller, passed, confirmed=confirmed):
        await request.whisper(
            campaign.bypass(passed, quote.price),
            # Translators: pay to skip a stage.
            button(_("Skip it"), press.agreeing(), RED),
        )
    else:
        await _play(request, passed + 1)


async def _play(request: Request, chosen: int) -> None:
    private = request.from_private_message or None
    wanted = DealRequest(CAMPAIGN.key, Origin(stage=chosen), private)
    async with request.redrawing_if_refused(partial(_screen, request)):
        reply = await dealing.deal(request.services, request.caller, wanted)
    if reply.question or not (reply.view.public or private):
        await request.update(await _screen(request, stage(chosen).range))  # Clears its menu.
    await starting.show_or_ask(request, reply, fresh=False)


async def _is_owner(request: Request, press: Press) -> bool:
    if press.subject != request.caller.player:
        await request.whisper(_("That is someone else's campaign."), _invitation())
    return press.subject == request.caller.player


async def _screen(request: Request, shown: Range | None = None) -> Screen:
    progress = await climb.progress(request.services, request.caller.player)
    player, furthest = progress.player, progress.furthest
    offered = stage(progress.unfinished or furthest)
    shown = shown or offered.range
    stops = [
        Stop(each, best.stars, best.medal, each <= furthest)
        for each in shown.stage_numbers
        for best in [progress.bests.get(each, _UNPLAYED)]
    ]
    here = furthest if furthest in shown.stage_numbers else None
    words = _trail_words(shown, stops, furthest)
    place = _("range {number} of {ranges}", number=shown.number, ranges=len(ranges()))
    return Screen(
        lines(f"### {dotted(_(shown.name), place)}", _(shown.blurb)),
        Figure(partial(draw_trail, shown.number, stops, here, _(shown.name)), words, words),
        lines(
            dotted(
                f"**{safe_name(request.caller.name)}**",
                _("{won} of {stages} stages", won=player.stages_won, stages=STAGE_COUNT),
                *honours(player.golds, player.stars),
            ),
            small(_(games.GRAND_MASTER)) if rankings.is_grand_master(player.golds) else None,
        ),
        _buttons(progress, offered.number),
        *_stage_menus(progress, [each for each in shown.stage_numbers if each <= furthest]),
        menu(
            _("Another range"),
            Press("range", player.id),
            (
                (
                    str(each.number),
                    f"{'🔒 ' * (each.first > furthest)}{each.number}. {_(each.name)}",
                )
                for each in ranges()
            ),
        ),
        text_only=player.text_board,
    )


def _buttons(progress: Progress, offered: int) -> Row:
    player, values = progress.player.id, {"number": offered, "name": _(stage(offered).name)}
    if offered == progress.unfinished:
        label = _("Continue stage {number}: {name}", **values)
    else:
        label = _("Play stage {number}: {name}", **values)
    row: Row = [button(label, Press("stage", player, argument=str(offered)), BLUE)]
    if price := progress.bypass_price:
        press = Press("bypass", player, argument=str(progress.furthest))
        # Translators: pay to skip a stage.
        row.append(button(games.priced(_("Skip it"), price, progress.player.coins), press))
    return row


def _stage_menus(progress: Progress, reached: list[int]) -> list[Row]:
    def label(each: int) -> str:
        best = progress.bests.get(each)
        record = (stars(best.stars), medal_name(best.medal), number(best.score)) if best else ()
        return dotted(f"{each}. {_(stage(each).name)}", *record)

    groups = [reached[at : at + _MENU_STAGES] for at in range(0, len(reached), _MENU_STAGES)]
    return [
        menu(
            _("Play a stage ({first} to {last})", first=group[0], last=group[-1])
            if len(reached) > 1
            else _("Play a stage"),
            Press("stage", progress.player.id, argument=f"from-{group[0]}"),
            ((str(each), label(each)) for each in group),
        )
        for group in groups
    ]


def _trail_words(shown: Range, stops: list[Stop], furthest: int) -> str:
    trail = _(
        "The trail of stages {first} to {last}. You have reached stage {reached}.",
        first=shown.first,
        last=shown.last,
        reached=furthest,
    )
    medals = [
        _("{medal} on {stages}.", medal=_(games.MEDALS[medal]), stages=listed(stages))
        for medal in reversed(Medal)
        if (stages := [str(stop.number) for stop in stops if stop.medal is medal])
    ]
    locked = [_("Later stages are locked.")] if furthest < shown.last else []
    return " ".join([trail, *medals, *locked])


def _add_commands(tree: Tree) -> None:
    @tree.command(
        name="campaign", description=N_("The Alpine Campaign: a new mountain at every stage")
    )
    @describe(stage=N_("Start this stage, if you have reached it"))
    async def alpine(interaction: Interaction, stage: int | None = None) -> None:
        await tree.serve(interaction, lambda request: command(request, stage))


def _invitation() -> Button:
    return button(_("Open my campaign"), Press("campaign"), BLUE)


def _additions(view: View) -> Additions:
    played, player = stage(view.origin.stage or 1), view.player.id
    row: Row = [button(_("Map"), Press("range", player, argument=str(played.range.number)))]
    if (ended := view.details(StageEnding)) and ended.bypass_price:
        label = games.priced(_("Skip it"), ended.bypass_price, view.player.coins)
        row.insert(0, button(label, Press("bypass", player, argument=str(played.number))))
    return Additions(remarks=[campaign.stars(view)], honours=campaign.honours(view), last=row)


FEATURE = Feature(
    _add_commands,
    presses={"campaign": open_own, "range": show_range, "stage": play_stage, "bypass": bypass},
    modes={CAMPAIGN.key: ModeScreens("/campaign", _invitation, _additions)},
)
