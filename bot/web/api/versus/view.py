"""A race as the page gets it. `page/versus/races.js` gives the types."""

from bot.model.versus import Phase, Racer, Versus
from bot.web.messages import Reply
from bot.words import versus
from engine import CLASSIC


def race_json(race: Versus) -> Reply:
    """Returns the same for everyone who reads one language."""
    return {
        "id": str(race.id),
        "phase": race.phase,
        "until": race.until,
        "note": _note(race),
        "start": versus.start_label(race),
        "cards": len(CLASSIC.places),
        "racers": [_racer_json(race, racer) for racer in race.racers],
    }


def for_player(shared: Reply, race: Versus, player: int) -> Reply:
    own = next((at for at, racer in enumerate(race.racers) if racer.player == player), None)
    return {**shared, "you": own}


def _note(race: Versus) -> str:
    if race.phase is Phase.OVER:
        return versus.verdict([versus.name(racer) for racer in race.winners])
    return versus.called_off(race) if race.phase is Phase.CALLED_OFF else versus.rule()


def _racer_json(race: Versus, racer: Racer) -> Reply:
    return {
        "name": versus.name(racer),
        "cleared": racer.cleared,
        "done": racer.ending is not None,
        "rank": racer.rank,
        "facts": versus.facts(race, racer) if race.phase in (Phase.RACING, Phase.OVER) else [],
    }
