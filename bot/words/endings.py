"""The ledger of a finished game. Two asterisks mark what a front end may stress."""

from bot.model.leaderboards import Section
from bot.play.core.view import Outcome, View
from bot.words import games, standings
from bot.words.language import _, ngettext, number
from engine import Medal
from engine.scoring import (
    CHAIN_STEP,
    GOLD_CHAIN,
    GOLD_SPARE_CARDS,
    LONGEST_CHAIN_BONUS,
    SECOND_BONUS,
    SPARE_CARD_BONUS,
)


def cleared(view: View, outcome: Outcome) -> str:
    return ngettext(
        "You cleared {cleared} of {cards} cards, with {count} to go.",
        "You cleared {cleared} of {cards} cards, with {count} still to go.",
        view.table.cards_left,
        cleared=outcome.result.cleared,
        cards=len(view.table.layout.places),
    )


def medal(outcome: Outcome) -> str | None:
    won = outcome.result.medal
    return _("{medal} medal", medal=_(games.MEDALS[won])) if won else None


def next_medal(view: View, outcome: Outcome) -> str:
    """Says what the next medal needs or, at the top, what this one did."""
    match outcome.result.medal:
        case None:
            return _("Clear two of the three peaks for a Bronze medal.")
        case Medal.BRONZE:
            return _("Two cleared peaks earn Bronze. Clear every card for Silver.")
        case Medal.SILVER:
            # Translators: {chain} is 10, and {cards} is 6.
            return _(
                "Gold needs a {chain}-card chain, and {cards} cards left in the deck. Your "
                "longest chain was {longest}, and your deck had {left} left.",
                chain=GOLD_CHAIN,
                cards=GOLD_SPARE_CARDS,
                longest=view.table.longest_chain,
                left=view.table.spare_cards,
            )
        case Medal.GOLD:
            return _(
                "Gold is for a win with a {chain}-card chain, and {cards} cards left in the deck.",
                chain=GOLD_CHAIN,
                cards=GOLD_SPARE_CARDS,
            )


def unscored(view: View, outcome: Outcome) -> str:
    if not outcome.result.moved:
        return _("No move was made, so this game is not counted.")
    return (
        _("The peaks are clear. Take a breath.") if outcome.result.won else cleared(view, outcome)
    )


def score_parts(view: View, outcome: Outcome) -> list[tuple[str, int]]:
    table = view.table
    # It stays on one line, or its end would seem to be the total beside it.
    series = "\N{NO-BREAK SPACE}+\N{NO-BREAK SPACE}".join(
        number(CHAIN_STEP * card) for card in (1, 2, 3)
    )
    parts = (
        _("Cards in each chain: {series}…", series=series),
        _("Longest chain: {count} × {each}", count=table.longest_chain, each=LONGEST_CHAIN_BONUS),
        _("Left in the deck: {count} × {each}", count=table.spare_cards, each=SPARE_CARD_BONUS),
        _("Seconds left: {count} × {each}", count=view.seconds_left or 0, each=SECOND_BONUS),
    )
    return [(part, score) for part, score in zip(parts, outcome.score, strict=True) if score]


def par(view: View, outcome: Outcome) -> str | None:
    result = outcome.result
    # A loss, or a game with extra cards, can outscore the best win, so neither is compared.
    if result.par is None or result.share is None:
        return None
    if view.rules.seconds:
        return _("Best possible, without the time bonus: {score}", score=result.par)
    return _("Best possible: {score}", score=result.par)


def place(view: View, outcome: Outcome) -> str | None:
    page = outcome.extras.standings
    if outcome.extras.voided:
        return standings.voided()
    if page and page.own and page.own.section is Section.ASSISTED:
        return None  # The note about help says so.
    if page and page.own and page.own.rank and outcome.contested:
        values = {"rank": page.own.rank, "players": page.players}
        if view.contest is None:
            return _("Rank **{rank}** of {players} in this server so far", **values)
        return _("Rank **{rank}** of {players} so far", **values)
    return standings.place(page) if page else None


def pay(view: View, outcome: Outcome) -> str | None:
    result, rules = outcome.result, view.rules
    if not rules.pays_wins:
        return _("Practice is unranked and unpaid.")
    if not (result.won or rules.pays_losses):
        return _("Only a won race pays coins.")
    parts = []
    if result.medal and result.prize:
        name = _(games.MEDALS[result.medal])
        parts.append(_("{coins} for {medal}", coins=result.prize, medal=name))
    if result.bonus:
        parts.append(_("{coins} for playing", coins=result.bonus))
    paid_before = _("This deal has paid you before.") if result.prize < outcome.worth else None
    if not parts:
        return paid_before
    total = f" = **{number(result.prize + result.bonus)}**" if len(parts) > 1 else ""
    earned = _("Coins earned: {sum}.", sum=" + ".join(parts) + total)
    held = _("You have {coins} to spend in the shop.", coins=view.player.coins)
    return " ".join(filter(None, (earned, paid_before, held)))
