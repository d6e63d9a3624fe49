"""A finished game's ledger, as the page gets it."""

from bot.play.core.view import Outcome, View
from bot.web.feature import Additions
from bot.web.messages import Reply, plain
from bot.words import endings, games, questions
from bot.words.language import _, ngettext
from engine import Medal


def outcome_json(view: View, outcome: Outcome, own: Additions) -> Reply:
    result = outcome.result
    scored = view.rules.scored and result.moved
    medal = result.medal if scored else None
    remarks = _remarks(view, outcome, own) if scored else [endings.unscored(view, outcome)]
    return {
        "won": result.won,
        "headline": _(games.HEADLINES[result.ending]),
        "stars": result.peaks,
        "medal": medal_json(medal),
        "ledger": _ledger(view, outcome) if scored else [],
        "score": result.score if scored else None,
        "share": result.share,
        "earned": result.prize + result.bonus,
        "news": [plain(honour) for honour in own.news],
        "remarks": [plain(remark) for remark in remarks if remark],
        "reviewable": outcome.reviewable,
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


def _remarks(view: View, outcome: Outcome, own: Additions) -> list[str | None]:
    result = outcome.result
    paid_in_full = result.prize >= outcome.worth and result.prize + result.bonus > 0
    return [
        None if result.won else endings.cleared(view, outcome),
        endings.par(view, outcome),
        *own.remarks,
        endings.place(view, outcome),
        questions.assistance(view),
        None if paid_in_full else endings.pay(view, outcome),  # Else the page shows the coins.
    ]
