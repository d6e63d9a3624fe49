"""What is said of a choice that costs coins, a rank or a game, before and after it is made."""

from bot.play.core.mode import Onward, Way
from bot.play.core.view import Stakes, Verb, View
from bot.play.shared.points import MOST_POINTS, PLAYING_POINTS
from bot.words import games
from bot.words.games import ASSISTS, title
from bot.words.language import N_, _, ngettext, pgettext
from engine.actions import Act, Assist

_ASKING = {Verb.HINT: N_("Use a hint?"), Verb.UNDO: N_("Take back a draw?")}


def using(view: View, verb: Verb) -> list[str]:
    """Returns what a tool does, what it costs in coins, and what else it costs."""
    offer, said = view.offers[verb], []
    if offer.price:
        said += [_(games.EFFECTS[Act[verb.name]]), _price(view, offer.price)]
    elif verb in _ASKING:
        said.append(_(_ASKING[verb]))
    if offer.stakes.rank:
        said.append(_unranking(view, offer.stakes))
    return said


def go_ahead(view: View, verb: Verb) -> str:
    return _("Buy it") if view.offers[verb].price else pgettext("button", "Yes")


def _price(view: View, price: int) -> str:
    return _(
        "It costs **{price}**, and you have {held}.",
        price=games.coins(price),
        held=view.player.coins,
    )


def _unranking(view: View, stakes: Stakes) -> str:
    if stakes.only_points:
        return _(
            "This deal will earn **{points} points** instead of up to {most}.",
            points=PLAYING_POINTS,
            most=MOST_POINTS,
        )
    if view.origin.day:
        return _(
            "You won't get a place on this daily's leaderboard, and it adds only {points} "
            "points to the weekly one. It still counts for your streak of days played.",
            points=PLAYING_POINTS,
        )
    return _("You won't be ranked on this deal.")


def called_off() -> str:
    return _("This tournament was cancelled. You can finish the game unranked, or end it.")


def assistance(view: View) -> str | None:
    """Notes that help was used, and what that has cost, if anything."""
    if not view.assists or not view.rules.scored:
        return None
    seen = view.assists == (Assist.DEALT_BEFORE,)
    kinds = ", ".join(_(ASSISTS[each]) for each in view.assists)
    said = _("You had seen this deal before.") if seen else _("Help used: {kinds}.", kinds=kinds)
    if view.stakes.only_points:
        return f"{said} {_('This deal earns {points} points.', points=PLAYING_POINTS)}"
    unranked = _("This game gets no place on the leaderboard, but its medal counts.")
    return (
        f"{said} {unranked}"
        if view.stakes.rank
        else f"{said} {_('That does not lower your score.')}"
    )


def unfinished(view: View) -> str:
    return ngettext(
        "You have an unfinished game, **{title}**, with {count} card on the table.",
        "You have an unfinished game, **{title}**, with {count} cards on the table.",
        view.table.cards_left,
        title=title(view.mode, view.origin),
    )


def ending(view: View) -> str:
    if view.stakes.rank and view.moved and not view.assists:
        return _("**Give up?** This is your one try, and it counts as a loss.")
    if view.counts:
        return _("**Give up?** It counts as a loss.")
    return _("**Give up?** This game won't be counted.")


def rewinding(view: View) -> tuple[str, str]:
    """Says how far, and at what cost."""
    offer = view.offers[Verb.REWIND]
    cost = _price(view, offer.price) if offer.price else _("It is free.")
    if offer.stakes.rank:
        cost = _unranking(view, offer.stakes)
    distance = ngettext(
        "Go back **{count} move**, to where you could still win?",
        "Go back **{count} moves**, to where you could still win?",
        offer.moves,
    )
    return distance, cost


def way_label(view: View, onward: Onward) -> str:
    match onward.way:
        case Way.NEXT_LEVEL:
            assert onward.request.origin.level is not None
            return _("Try {level}", level=_(games.LEVELS[onward.request.origin.level]))
        case Way.NEW_DEAL:
            return _("Race again") if view.rules.seconds else _("New deal")
        case Way.SAME_DEAL:
            return _("Same stage again") if view.origin.stage else _("Same deal again")
        case Way.NEXT_STAGE:
            return _("Next stage")
        case Way.PRACTICE:
            return _("Practise this deal")
