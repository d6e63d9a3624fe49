"""Puts a review's marks and questions into words."""

from collections.abc import Callable

from bot.model.games import Ending, Origin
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
        return [_withheld(choice)]
    if choice.grade is Grade.BEST:
        chance = percent(guide.chance)
        return [_("The computer agrees. It wins {chance} of the time from here.", chance=chance)]
    if guide.move == DRAW:
        move = _("The computer would have drawn.")
    else:
        better = card(choice.table.cards[guide.move])
        move = _("The computer would have played {card}.", card=better)
    best, made = percent(guide.chance), percent(guide.played_chance)
    if best == made:
        odds = _("Both moves win about {chance} of the time.", chance=best)
    else:
        odds = _(
            "That wins {better} of the time, against {played} for the move made.",
            better=best,
            played=made,
        )
    return list(filter(None, (move, _why(guide), odds)))


def _withheld(choice: Choice) -> str:
    """Explains a grade while the better move has to stay secret."""
    return {
        Grade.BEST: _("No other move had a better chance."),
        Grade.FINE: _("Another move had a slightly better chance."),
        Grade.MISTAKE: _("Another card, or a draw, had a much better chance of winning."),
    }[choice.grade]


def story(review: Review, moment: Callable[[int], str]) -> str:
    """Sums the game up by what its player could know."""
    if review.ranked_until:
        return _(
            "The computer's own moves are shown {when}, once this deal is over in every time zone.",
            when=moment(review.ranked_until),
        )
    if review.mistakes:
        worst = review.choices[review.weightiest].step + 1
        if review.ending is Ending.WON and len(review.mistakes) == 1:
            return _("The game was won, although move {number} was a mistake.", number=worst)
        return _("Move {number} was the costliest mistake.", number=worst)
    if review.ending is Ending.STRANDED:
        return _("There was no mistake. This loss was bad luck.")
    return _("There was no mistake.")


def method(review: Review) -> str:
    return ngettext(
        "A computer that cannot see the deck judged the {count} move where there was a choice. "
        "Accuracy says how close the play came to its own.",
        "A computer that cannot see the deck judged the {count} moves where there was a choice. "
        "Accuracy says how close the play came to its own.",
        len(review.choices),
    )


def hindsight(review: Review) -> str:
    """Says what could be known only by seeing the deck."""
    if review.ending is Ending.WON:
        if review.scored:
            return _(
                "With the deck known, the best possible score was {score}.", score=review.reach[0]
            )
        return _("With the deck known, every move could have been planned.")
    if review.lost_at is None:
        return _("With the deck known, a win was possible right up to the end.")
    number = review.lost_at + 1
    last = _("With the deck known, move {number} was the last chance to win.", number=number)
    if any(choice.step == review.lost_at for choice in review.mistakes):
        return last
    return f"{last} {_('That move was reasonable, but unlucky.')}"


def best_game(scored: bool) -> str:
    return _("Best possible game") if scored else _("A way to win")


def _why(guide: Guidance) -> str | None:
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
            return _("That clears more cards before the next draw: {count} in all.", count=count)
        case Why.FREES_SUMMIT:
            return _("That uncovers the top of a peak, the {rank}.", rank=rank)
        case Why.UNCOVERS_MORE:
            return _("That uncovers more cards.")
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
    return None


def par_game(price: int, coins: int) -> str:
    return _(
        "See the best possible game of this stage for **{price}**? You have {coins}.",
        price=games.coins(price),
        coins=coins,
    )


def spoiler(origin: Origin) -> str:
    return _(
        "That shows the deck of **{deal}**. You could then not be ranked on it in a challenge.",
        deal=games.deal_number(origin),
    )
