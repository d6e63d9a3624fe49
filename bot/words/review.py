"""Puts a review's marks and questions into words."""

from collections.abc import Callable

from bot.model.games import Origin
from bot.play.review.analysis import Choice, Grade, Guidance, Review, Why
from bot.words import games
from bot.words.coaching import CardWords
from bot.words.language import N_, _, ngettext, percent
from engine import DRAW
from engine.cards import rank_label

# Translators: Review's grades for a move.
GRADES = {Grade.BEST: N_("Best"), Grade.FINE: N_("Fine"), Grade.MISTAKE: N_("Mistake")}


def played(choice: Choice, card: CardWords) -> str:
    if choice.played == DRAW:
        return _("Move {number}: a draw", number=choice.step + 1)
    name = card(choice.table.cards[choice.played])
    return _("Move {number}: {card}", number=choice.step + 1, card=name)


def guidance(choice: Choice, card: CardWords) -> list[str]:
    """Returns what the guide would have played, why, and how much it mattered: a sentence each."""
    guide = choice.guidance
    if guide is None:
        return []
    if choice.grade is Grade.BEST:
        chance = percent(guide.chance)
        return [_("The guide agrees, and gives it a {chance} chance of winning.", chance=chance)]
    if guide.move == DRAW:
        move = _("The guide would have drawn.")
    else:
        move = _("The guide would have played {card}.", card=card(choice.table.cards[guide.move]))
    odds = _(
        "Its chance of winning is {better}, against {played} for the move made.",
        better=percent(guide.chance),
        played=percent(guide.played_chance),
    )
    return [move, _why(guide), odds]


def about_the_deck(review: Review, moment: Callable[[int], str]) -> str | None:
    if review.ranked_until:
        return _(
            "The guide's moves and the par game are shown once this deal closes, {when}.",
            when=moment(review.ranked_until),
        )
    if review.lost_at is None:
        return None
    lost = _("With this deck, the win slipped away at move {number}.", number=review.lost_at + 1)
    stops = (
        _("Until this stage has Gold, the review stops there.") if review.par_game_price else None
    )
    return " ".join(filter(None, (lost, stops)))


def _why(guide: Guidance) -> str:
    count = guide.reason.count
    rank = rank_label(guide.reason.rank) if guide.reason.rank else ""
    match guide.reason.kind:
        case Why.WASTED_DRAW:
            return ngettext(
                "That clears {count} card without using up a draw.",
                "That clears {count} cards without using up a draw.",
                count,
            )
        case Why.LONGER_CHAIN:
            return ngettext(
                "That starts a longer run, of {count} card.",
                "That starts a longer run, of {count} cards.",
                count,
            )
        case Why.FREES_SUMMIT:
            return _("That uncovers a summit, the {rank}.", rank=rank)
        case Why.UNCOVERS_MORE:
            return ngettext(
                "That uncovers more: {count} card.", "That uncovers more: {count} cards.", count
            )
        case Why.SCARCE_NEIGHBOURS if not count:
            return _("No unseen card could clear that {rank} later.", rank=rank)
        case Why.SCARCE_NEIGHBOURS:
            return ngettext(
                "Only {count} unseen card could clear that {rank} later.",
                "Only {count} unseen cards could clear that {rank} later.",
                count,
                rank=rank,
            )
        case Why.MORE_DRAWS_FIT:
            return ngettext(
                "More draws would then give a play: {count} unseen card fits.",
                "More draws would then give a play: {count} unseen cards fit.",
                count,
            )
        case Why.SAVES_LINK:
            return _("That keeps the table's last {rank} as a link for a later chain.", rank=rank)
        case Why.DIGS_DEEPER:
            return ngettext(
                "More is buried behind it: {count} card.",
                "More is buried behind it: {count} cards.",
                count,
            )
    return _("It does better over the orders that the deck could be in.")


def par_game(price: int, coins: int) -> str:
    return _(
        "See this stage's par game, and its reviews in full, for **{price}** 🪙? You have {coins}.",
        price=price,
        coins=coins,
    )


def spoiler(origin: Origin) -> str:
    return _(
        "That shows the deck of **{deal}**. Your own games of it would then be "
        "**assisted**: half coins, and unranked in a challenge.",
        deal=games.deal_number(origin),
    )
