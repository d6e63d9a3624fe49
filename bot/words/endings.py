"""The ledger of a finished game. Two asterisks mark what a front end may stress."""

from bot.play.core.view import Outcome, View
from bot.words import standings
from bot.words.language import _, ngettext


def cleared(view: View, outcome: Outcome) -> str:
    cards = len(view.table.layout.places)
    return _("{cleared} of {cards} cards cleared", cleared=outcome.result.cleared, cards=cards)


def unscored(view: View, outcome: Outcome) -> str:
    if not outcome.result.moved:
        return _("No move was made, so this game is not counted.")
    return (
        _("The peaks are clear. Take a breath.") if outcome.result.won else cleared(view, outcome)
    )


def score_parts(view: View, outcome: Outcome) -> list[str]:
    chains, longest, deck, time = score = outcome.score
    parts = (
        _("{points} from chains", points=chains),
        _(
            "{points} for a longest chain of {cards}",
            points=longest,
            cards=view.table.longest_chain,
        ),
        ngettext(
            "{points} for {count} card left in the deck",
            "{points} for {count} cards left in the deck",
            view.table.spare_cards,
            points=deck,
        ),
        _("{points} for {seconds} s left", points=time, seconds=view.seconds_left or 0),
    )
    return [part for part, points in zip(parts, score, strict=True) if points]


def par(view: View, outcome: Outcome) -> str | None:
    result = outcome.result
    if result.par is None:
        return None
    if view.rules.seconds:
        said = _("Par {par}, the best possible win before the time bonus", par=result.par)
    else:
        # Translators: as in golf, the score to match.
        said = _("Par {par}, the best possible win", par=result.par)
    if result.share is not None:
        return f"{said} · {_('you reached **{share}% of par**', share=result.share)}"
    if result.won:
        return f"{said} · {_('not compared, as you used a Piton or extra cards')}"
    return said


def place(view: View, outcome: Outcome) -> str | None:
    page = outcome.extras.standings
    if outcome.extras.voided:
        return standings.voided()
    if page and page.own and page.own.rank and outcome.contested:
        values = {"rank": page.own.rank, "players": page.players}
        if view.contest is None:
            return _("Rank **{rank}** of {players} in this server so far", **values)
        return _("Rank **{rank}** of {players} so far", **values)
    return standings.place(page) if page else None


def pay(view: View, outcome: Outcome) -> str:
    result, rules = outcome.result, view.rules
    if not rules.pays_wins:
        return _("Practice is unranked and unpaid.")
    if not (result.won or rules.pays_losses):
        return _("Only a won race pays coins.")
    values = {"paid": result.prize + result.bonus, "coins": view.player.coins}
    if result.bonus:
        return _(
            "Earned **{paid}** 🪙 ({bonus} for playing) · you have {coins}",
            bonus=result.bonus,
            **values,
        )
    if result.prize < outcome.worth:
        return _(
            "Earned **{paid}** 🪙 (a deal pays only the rise over what it has paid you before) "
            "· you have {coins}",
            **values,
        )
    if not result.medal:
        return _("No medal, so no coins: Bronze takes two peaks.")
    return _("Earned **{paid}** 🪙 · you have {coins}", **values)
