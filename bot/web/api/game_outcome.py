"""A finished game's ledger, as the page gets it."""

from bot.play.games.view import Outcome, View
from bot.web.messages import Reply, plain
from bot.words import endings, games, questions, tournaments
from bot.words.language import _, ngettext
from engine import Medal


def outcome_json(view: View, outcome: Outcome) -> Reply:
    result, progress = outcome.result, outcome.extras.progress
    scored = view.rules.scored and result.moved
    medal = result.medal if scored else None
    remarks = _remarks(view, outcome) if scored else [endings.unscored(view, outcome)]
    return {
        "won": result.won,
        "headline": _(games.HEADLINES[result.ending]),
        "stars": result.peaks,
        "medal": medal_json(medal),
        "ledger": _ledger(view, outcome) if scored else [],
        "score": result.score if scored else None,
        "share": result.share,
        "earned": result.prize + result.bonus,
        "news": [plain(honour) for honour in endings.honours(outcome)],
        "remarks": [plain(remark) for remark in remarks if remark],
        "reviewable": outcome.reviewable,
        "tournament": progress and {"id": str(progress.tournament.id), "more": progress.has_next},
    }


def medal_json(medal: Medal | None) -> Reply | None:
    return {"key": medal.name.lower(), "name": _(games.MEDALS[medal])} if medal else None


def _ledger(view: View, outcome: Outcome) -> list[tuple[str, int]]:
    table = view.table
    causes = (
        _("Chains"),
        _("A longest chain of {length}", length=table.longest_chain),
        ngettext(
            "{count} card left in the deck", "{count} cards left in the deck", table.spare_cards
        ),
        _("{seconds} s left", seconds=view.seconds_left or 0),
    )
    return [(cause, points) for cause, points in zip(causes, outcome.score, strict=True) if points]


def _remarks(view: View, outcome: Outcome) -> list[str | None]:
    result = outcome.result
    paid_in_full = result.prize >= outcome.worth and result.prize + result.bonus > 0
    return [
        None if result.won else endings.cleared(view, outcome),
        endings.par(view, outcome),
        endings.guide(outcome),
        outcome.extras.progress and tournaments.earned(outcome.extras.progress),
        endings.place(view, outcome),
        questions.assistance(view),
        None if paid_in_full else endings.pay(view, outcome),  # Else the page shows the coins.
        _("The map now offers a way round this stage.") if outcome.extras.bypass_price else None,
    ]
