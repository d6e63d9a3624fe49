"""A finished game's ledger, as the page gets it."""

from bot.play.core.view import Outcome, View
from bot.web.feature import Additions
from bot.web.messages import Reply, plain
from bot.words import endings, games, questions
from bot.words.language import _
from engine import Medal


def outcome_json(view: View, outcome: Outcome, own: Additions) -> Reply:
    result = outcome.result
    scored = view.rules.scored and result.moved
    medal = result.medal if scored else None
    remarks = _remarks(view, outcome, own) if scored else [endings.unscored(view, outcome)]
    return {
        "won": result.won,
        "headline": _(games.HEADLINES[result.ending]),
        "cleared": endings.cleared(view, outcome) if scored and not result.won else None,
        "medal": medal and {"key": medal.name.lower(), "name": endings.medal(outcome)},
        "ledger": endings.score_parts(view, outcome) if scored else [],
        "score": result.score if scored else None,
        "nextMedal": endings.next_medal(view, outcome) if scored else None,
        "earned": result.prize + result.bonus,
        "news": [plain(honour) for honour in own.news],
        "remarks": [plain(remark) for remark in remarks if remark],
        "reviewable": outcome.reviewable,
    }


def medal_json(medal: Medal | None) -> Reply | None:
    return {"key": medal.name.lower(), "name": _(games.MEDALS[medal])} if medal else None


def _remarks(view: View, outcome: Outcome, own: Additions) -> list[str | None]:
    return [
        endings.par(view, outcome),
        *own.remarks,
        endings.place(view, outcome),
        questions.assistance(view),
        endings.pay(view, outcome),
    ]
