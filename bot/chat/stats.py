"""/stats, and from it a player's latest games."""

from functools import partial
from statistics import fmean

import discord
from discord.app_commands import describe

from bot.art.pages.calendar import DayMark, draw_calendar, first_day
from bot.art.pages.trend import draw_trend
from bot.chat.board.showing import show
from bot.chat.core.feature import Feature
from bot.chat.core.request import Request
from bot.chat.core.tree import Interaction, Tree
from bot.chat.parts import links
from bot.chat.parts.ids import Press, as_number
from bot.chat.parts.screen import Block, Figure, Row, Screen, button
from bot.chat.parts.text import dotted, lines, medal_name, safe_name
from bot.model.race import RaceBest
from bot.model.stats import Tally
from bot.play import stats
from bot.play.core.submit import look
from bot.play.daily.mode import DAILY
from bot.play.race import RACE
from bot.play.shared import players, rankings
from bot.play.stats import Finished, Races, Statistics
from bot.play.tournaments.mode import TOURNAMENT
from bot.play.versus.mode import VERSUS
from bot.words import games
from bot.words.language import N_, _, ngettext, number, percent, spoken
from bot.words.pictures import accuracy_labels, calendar_labels
from bot.words.standings import honours
from deals.campaign import STAGE_COUNT
from engine import Medal

_LONGEST_LABEL = 80
_KINDS = {level.value: name for level, name in games.LEVELS.items()} | {
    mode.key: games.MODES[mode.key] for mode in (DAILY, TOURNAMENT)
}


async def command(request: Request, player: int, name: str) -> None:
    figures = await stats.gather(request.services, request.caller, player)
    viewer = await players.look_up(request.services, request.caller.player)
    latest: Row = [button(_("My last games"), Press("latest"))] if player == viewer.id else []
    others = [
        block
        for feature in request.chat.features.all
        if feature.statistics
        for block in await feature.statistics(request.services, request.caller, player)
    ]
    if figures.tallies or others:
        private = await players.prefers_private(request.services, request.caller)
        blocks = _blocks(figures, name) if figures.tallies else [f"### {safe_name(name)}"]
        screen = Screen(*blocks, *others, latest, text_only=viewer.text_board)
        await request.send(screen, private=private)
    elif figures.uncounted:
        text = _(
            "**{name}** has played only Zen and practice, which keep no statistics.",
            name=safe_name(name),
        )
        await request.whisper(text, *latest, links.todays_daily())
    else:
        text = _("**{name}** has not finished a game yet.", name=safe_name(name))
        await request.whisper(text, links.own_game(), links.todays_daily())


async def list_latest(request: Request, press: Press) -> None:
    found = await stats.latest_games(request.services, request.caller)
    rows: list[Row] = [
        [button(_label(game), Press("finished", argument=str(game.result.game)))] for game in found
    ]
    heading = f"### {_('Your last games')}" if found else _("You have not finished a game yet.")
    await request.send(Screen(heading, *rows), private=True)


async def open_finished(request: Request, press: Press) -> None:
    reply = await look(request.services, request.caller, as_number(press.picked))
    await show(request, reply, fresh=True, private=True)


def _label(game: Finished) -> str:
    result = game.result
    outcome = _("won") if result.won else _("lost")
    score = games.score(result.score) if game.scored else None
    return dotted(games.title(game.mode, game.origin), outcome, score)[:_LONGEST_LABEL]


def _blocks(figures: Statistics, name: str) -> list[Block]:
    master = rankings.is_grand_master(figures.player.golds)
    return [
        lines(
            f"### {safe_name(name)}",
            f"🏔️ **{_(games.GRAND_MASTER)}**" if master else None,
            *(
                _games(_(label), figures.tallies[kind])
                for kind, label in _KINDS.items()
                if kind in figures.tallies
            ),
        ),
        _records(figures),
        _calendar(figures),
        _accuracy(figures.accuracies) if figures.accuracies else None,
    ]


def _games(label: str, tally: Tally) -> str:
    return dotted(
        f"**{label}**",
        ngettext("{count} game", "{count} games", tally.games),
        ngettext(
            "{count} win ({share}), {unassisted} without help",
            "{count} wins ({share}), {unassisted} without help",
            tally.wins,
            share=percent(tally.wins / tally.games),
            unassisted=tally.unassisted_wins,
        ),
    )


def _records(figures: Statistics) -> str:
    player, races = figures.player, figures.tallies.get(RACE.key)
    best, chain = figures.best_score, figures.longest_chain
    live = figures.tallies.get(VERSUS.key)
    return lines(
        dotted(
            None if best is None else _("Best score **{score}**", score=best),
            _("Longest chain **{chain}**", chain=chain),
        ),
        dotted(
            *(f"{medal_name(medal)} {number(figures.medals[medal])}" for medal in reversed(Medal)),
            games.coins(player.coins),
        ),
        _(
            "🔥 Daily streak **{streak}** · best {best}",
            streak=figures.streak,
            best=figures.best_streak,
        ),
        _games(f"⏱️ {games.mode_name(RACE.key)}", races) if races else None,
        _races(_("In chat"), figures.pressed_races),
        _races(_("At the live table"), figures.tapped_races),
        _games(f"🏁 {games.mode_name(VERSUS.key)}", live) if live else None,
        dotted(
            _("⛰️ Campaign: {won} of {stages} stages", won=player.stages_won, stages=STAGE_COUNT),
            *honours(player.golds, player.stars),
        )
        if player.stars
        else None,
    )


def _races(where: str, races: Races) -> str | None:
    def said(race: RaceBest) -> dict[str, int]:
        return {"score": race.score, "seconds": race.seconds_left}

    if races.best is None:
        return None
    return "-# " + dotted(
        where,
        _("best {score} ({seconds} s left)", **said(races.best)),
        races.this_week and _("this week {score} ({seconds} s left)", **said(races.this_week)),
    )


def _calendar(figures: Statistics) -> Figure:
    marks = {
        day: DayMark(*result)
        for day, result in sorted(figures.dailies.items(), reverse=True)
        if day >= first_day(figures.today)
    }
    days = "; ".join(
        dotted(
            spoken(day),
            _("won") if mark.won else _("lost"),
            medal_name(mark.medal),
            _("with help") if mark.assisted else None,
        )
        for day, mark in marks.items()
    )
    words = _("The last weeks' dailies: {days}.", days=days) if days else _("No recent dailies.")
    labels = calendar_labels(figures.today)
    return Figure(partial(draw_calendar, figures.today, marks, labels), words, words)


def _accuracy(values: list[int]) -> Figure:
    words = _(
        "Accuracy in the latest games without help, oldest first: {values}.",
        values=", ".join(percent(value / 100) for value in values),
    )
    return Figure(partial(draw_trend, values, accuracy_labels(values), fmean(values)), words, words)


def _add_commands(tree: Tree) -> None:
    @tree.command(name="stats", description=N_("Games, medals, streaks and records"))
    @describe(player=N_("Whose (yours, unless you say)"))
    async def figures(interaction: Interaction, player: discord.User | None = None) -> None:
        whose = player or interaction.user
        await tree.serve(
            interaction, lambda request: command(request, whose.id, whose.display_name)
        )


FEATURE = Feature(_add_commands, presses={"latest": list_latest, "finished": open_finished})
