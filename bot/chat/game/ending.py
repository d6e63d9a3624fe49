"""The board of a finished game."""

from dataclasses import replace

from bot.art.scenes import Scene
from bot.chat.game import describe, rivals
from bot.chat.game.board import heading
from bot.chat.game.controls import control
from bot.chat.parts import links
from bot.chat.parts.components import Button
from bot.chat.parts.ids import Press
from bot.chat.parts.screen import BLUE, GREY, Figure, Row, Screen, button
from bot.chat.parts.text import dotted, lines, medal_name, small, stars
from bot.play.games.view import Outcome, View
from bot.play.modes.classic import CLASSIC
from bot.play.modes.mode import DealRequest
from bot.play.servers.rankings import Period
from bot.words import endings, games, tournaments
from bot.words.language import _
from bot.words.questions import assistance, way_label
from deals.campaign import stage


def final_scene(view: View, outcome: Outcome) -> Scene:
    return replace(
        describe.scene_of(view),
        score=outcome.result.score if view.rules.scored else None,
        last_move=view.last_move,
        seconds_left=view.seconds_left,
        covered=not view.started,
        ending=_(games.HEADLINES[outcome.result.ending]),
    )


def ending(
    view: View,
    name: str,
    *,
    figure: Figure | None = None,
    note: str | None = None,
    daily_waits: bool = False,
    offer_set_up: bool = False,
    live_table: bool = False,
) -> Screen:
    outcome = view.outcome
    assert outcome is not None
    race = outcome.extras.versus
    set_up = _(
        "This server's daily changes at midnight UTC. As you manage it, you can change that."
    )
    return Screen(
        heading(view, name),
        figure or describe.figure(final_scene(view, outcome)),
        lines(_summary(view, outcome), small(note)),
        rivals.table(race) if race else None,
        rivals.afterwards(race) if race else _onward(view, outcome),
        _looking_back(view, outcome),
        _next_thing(view, daily_waits) + ([_to_the_table(view)] if live_table else []),
        small(set_up) if offer_set_up else None,
        [button(_("Set up this server"), Press("settings"))] if offer_set_up else None,
        text_only=view.player.text_board,
        private=not view.public,
    )


def _summary(view: View, outcome: Outcome) -> str:
    result = outcome.result
    headline = _(games.HEADLINES[result.ending])
    if not (view.rules.scored and result.moved):
        return lines(f"### {headline}", endings.unscored(view, outcome))
    return lines(
        f"### {dotted(f'{headline} {stars(result.peaks)}', medal_name(result.medal))}",
        None if result.won else endings.cleared(view, outcome),
        _("Score **{score}**", score=result.score),
        small(" + ".join(endings.score_parts(view, outcome))),
        endings.par(view, outcome),
        endings.guide(outcome),
        tournaments.earned(progress) if (progress := outcome.extras.progress) else None,
        endings.place(view, outcome),
        *endings.honours(outcome),
        endings.pay(view, outcome),
        small(assistance(view)),
    )


def _onward(view: View, outcome: Outcome) -> Row:
    row: Row = []
    if view.one_attempt and view.origin.day:
        row.append(button(_("Leaderboard"), links.board_press(Period.TODAY, view.origin.day), BLUE))
    if progress := outcome.extras.progress:
        if progress.has_next:
            row.append(
                button(_("Next deal"), Press("tournament-play", progress.tournament.id), BLUE)
            )
        row.append(button(_("Standings"), Press("tournament", progress.tournament.id)))
    for way, request in view.onward:
        row.append(links.next_game(way_label(view, way), view, request, GREY if row else BLUE))
    if number := view.origin.stage:
        if price := outcome.extras.bypass_price:
            label = _("Go round it: {price} 🪙…", price=price)
            row.append(button(label, Press("bypass", view.player.id, argument=str(number))))
        trail = Press("range", view.player.id, argument=str(stage(number).range.number))
        row.append(button(_("Map"), trail))
    return row


def _looking_back(view: View, outcome: Outcome) -> Row:
    row: Row = []
    if outcome.reviewable:
        row += [control(view, _("Review"), "review"), control(view, _("Replay"), "replay")]
    if outcome.extras.can_challenge or (outcome.extras.standings and not view.one_attempt):
        label = _("Challenge") if outcome.extras.can_challenge else _("Standings")
        row.append(control(view, label, "challenge"))
    if not view.rules.scored:
        row.append(button(_("🎧 Ambience"), Press("ambience")))
    return row


def _to_the_table(view: View) -> Button:
    return control(view, _("🏔️ Live table"), "table")


def _next_thing(view: View, daily_waits: bool) -> Row:
    if daily_waits:
        return [links.todays_daily()]
    if view.origin.day:
        return [links.separate_game(_("Play a classic game"), DealRequest(CLASSIC.key))]
    return []
