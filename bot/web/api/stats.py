"""The player's own figures, and their latest games."""

from datetime import date, timedelta

from bot.art.pages.calendar import first_day
from bot.model.stats import DayResult, Tally
from bot.play import stats
from bot.play.stats import Finished, Statistics
from bot.web.api.core.game_outcome import medal_json
from bot.web.feature import Feature
from bot.web.messages import Reply
from bot.web.request import Request
from bot.words import games
from bot.words.language import _, ngettext, percent, spoken
from bot.words.pictures import accuracy_labels, calendar_labels
from engine import Medal


async def show(request: Request) -> Reply:
    services, caller = request.services, request.caller
    figures = await stats.gather(services, caller, caller.player)
    kinds = {level.value: _(name) for level, name in games.LEVELS.items()}
    kinds |= {key: games.mode_name(key) for key in services.modes}
    race = figures.tapped_races.best
    others = [await each.statistics(request) for each in request.features if each.statistics]
    return {
        **{name: value for fields in others for name, value in fields.items()},
        "bestScore": figures.best_score,
        "longestChain": figures.longest_chain,
        "streak": figures.streak,
        "bestStreak": figures.best_streak,
        "bestRace": race and race.score,
        "stars": figures.player.stars,
        "medals": [(medal_json(medal), figures.medals[medal]) for medal in reversed(Medal)],
        "tallies": [
            _tally(name, figures.tallies[kind])
            for kind, name in kinds.items()
            if kind in figures.tallies
        ],
        "accuracy": _accuracy(figures.accuracies) if figures.accuracies else None,
        "calendar": _calendar(figures),
        "latest": [_finished(game) for game in await stats.latest_games(services, caller)],
    }


def _tally(name: str, tally: Tally) -> Reply:
    share = tally.wins / tally.games
    wins = ngettext(
        "{count} win ({share}), {unassisted} without help",
        "{count} wins ({share}), {unassisted} without help",
        tally.wins,
        share=percent(share),
        unassisted=tally.unassisted_wins,
    )
    played = ngettext("{count} game", "{count} games", tally.games)
    return {"name": name, "share": share, "games": played, "wins": wins}


def _accuracy(values: list[int]) -> Reply:
    labels = accuracy_labels(values)
    return {"title": labels.title, "average": labels.aside, "values": values}


def _calendar(figures: Statistics) -> Reply:
    labels, first = calendar_labels(figures.today), first_day(figures.today)
    days = (first + timedelta(days=gone) for gone in range((figures.today - first).days + 1))
    return {
        "title": labels.title,
        "span": labels.span,
        "weekdays": labels.weekdays,
        "days": [_day(day, figures.dailies.get(day)) for day in days],
    }


def _day(day: date, result: DayResult | None) -> Reply:
    medal = medal_json(result.medal) if result else None
    facts = (
        spoken(day),
        result and (_("won") if result.won else _("lost")),
        result and result.medal and _(games.MEDALS[result.medal]),
        result and result.assisted and _("with help"),
    )
    return {
        "number": day.day,
        "won": result and result.won,
        "medal": medal,
        "facts": list(filter(None, facts)),
    }


def _finished(game: Finished) -> Reply:
    result = game.result
    facts = (_(games.HEADLINES[result.ending]), game.scored and games.score(result.score))
    return {
        "game": str(result.game),
        "title": games.title(game.mode, game.origin),
        "won": result.won,
        "medal": medal_json(result.medal if game.scored else None),
        "facts": list(filter(None, facts)),
        "reviewable": result.moved,
    }


FEATURE = Feature({"statistics": show})
