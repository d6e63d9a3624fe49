"""What is said of a choice that costs a rank, a prize or a game, before and after it is made."""

from bot.play.core.mode import Way
from bot.play.core.view import Stakes, Verb, View
from bot.play.shared.points import MOST_POINTS, PLAYING_POINTS
from bot.words import games
from bot.words.games import ASSISTS, title
from bot.words.language import _, ngettext, pgettext
from engine.actions import Act


def using(view: View, verb: Verb) -> list[str]:
    """Returns what a tool does, what it costs in coins, and what else it costs."""
    offer, said = view.offers[verb], []
    if offer.price:
        said.append(
            _(
                "{effect}: **{price}** 🪙. You have {coins}.",
                effect=_(games.EFFECTS[Act[verb.name]]),
                price=offer.price,
                coins=view.player.coins,
            )
        )
    if offer.stakes.rank:
        said.append(_unranking(offer.stakes))
    elif offer.stakes.half_prize:
        said.append(_("This makes the game assisted, which halves its prize."))
    return said


def go_ahead(view: View, verb: Verb) -> str:
    return _("Buy it") if view.offers[verb].price else pgettext("button", "Do it anyway")


def _unranking(stakes: Stakes) -> str:
    if stakes.only_points:
        return _(
            "⚠️ With help, this deal earns **{points} points** instead of up to {most}, and half "
            "its coins.",
            points=PLAYING_POINTS,
            most=MOST_POINTS,
        )
    return _("⚠️ That makes this game **assisted**: it loses its rank, and half its prize.")


def called_off() -> str:
    return _("This tournament was cancelled. You can finish the game unranked, or end it.")


def assistance(view: View) -> str | None:
    """Said only where it changes the prize or the ranking."""
    if not view.assists or not view.stakes.half_prize:
        return None
    cause = _(ASSISTS[view.assists[0]])
    if view.stakes.only_points:
        return _(
            "Assisted ({cause}): {points} points, half coins", cause=cause, points=PLAYING_POINTS
        )
    if view.stakes.rank:
        # Translators: about 40 letters with the cause, such as "Hint" or "undid a draw".
        return _("Assisted ({cause}): unranked, half coins", cause=cause)
    return _("Assisted ({cause}): half coins", cause=cause)


def unfinished(view: View) -> str:
    return ngettext(
        "You have an unfinished game, **{title}**, with {count} card on the table.",
        "You have an unfinished game, **{title}**, with {count} cards on the table.",
        view.table.cards_left,
        title=title(view.mode, view.origin),
    )


def ending(view: View) -> str:
    if view.stakes.rank and view.moved and not view.assists:
        return _("**End this game?** It is your one ranked attempt, and counts as a loss.")
    if view.counts:
        return _("**End this game?** It counts as a loss, with the score it has.")
    return _("**End this game?** It won't be counted.")


def rewinding(view: View) -> tuple[str, str]:
    """Says how far, and at what cost."""
    offer = view.offers[Verb.REWIND]
    cost = _("Rewinding costs {price} 🪙.", price=offer.price) if offer.price else None
    if offer.stakes.only_points:
        cost = _unranking(offer.stakes)
    elif offer.stakes.rank:
        cost = _("Rewinding loses your rank, and half the prize.")
    elif offer.stakes.half_prize:
        cost = _("Rewinding halves the prize.")
    distance = ngettext(
        "You could last win **{count} move** back.",
        "You could last win **{count} moves** back.",
        offer.moves,
    )
    return distance, cost or _("Rewinding is free.")


def way_label(view: View, way: Way) -> str:
    match way:
        case Way.NEW_DEAL:
            return _("Race again") if view.rules.seconds else _("New deal")
        case Way.SAME_DEAL:
            return _("Same stage again") if view.origin.stage else _("Same deal again")
        case Way.NEXT_STAGE:
            return _("Next stage")
        case Way.PRACTICE:
            return _("Practise this deal")
