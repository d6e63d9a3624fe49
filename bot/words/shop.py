"""Names and describes what the shop sells."""

from bot.model.shop import Bivouacs
from bot.play.shop import bivouacs
from bot.words import games
from bot.words.language import N_, _

_BACKS = {
    "peaks": N_("Three Peaks"),
    "pines": N_("Pine Forest"),
    "contours": N_("Contour Map"),
    "snowflake": N_("Snowflake"),
    "knit": N_("Lodge Knit"),
    "edelweiss": N_("Edelweiss"),
    "owl": N_("Snow Owl"),
    "aurora": N_("Aurora"),
    "golden": N_("Golden Summit"),
}
_BACKDROPS = {
    None: N_("Dawn to Night"),
    "dawn": N_("Dawn Fog"),
    "evening": N_("Evening Sun"),
    "night": N_("Starry Night"),
    "valley": N_("Pine Valley Pass"),
    "glacier": N_("Glacier Ridge"),
    "crags": N_("Eagle Crags"),
    "gorge": N_("Iron Gate Gorge"),
    "caldera": N_("Ember Caldera"),
    "plateau": N_("Aurora Plateau"),
    "storm": N_("Storm Peak"),
    "everest": N_("Mount Everest Summit"),
}


def back_name(key: str) -> str:
    return _(_BACKS[key])


def backdrop_name(key: str | None) -> str:
    """None is the sky that changes as the table empties. A range's backdrop has its name."""
    return _(_BACKDROPS[key])


def about_bivouacs(own: Bivouacs) -> list[str]:
    said = [
        _("Saves your streak over one missed daily."),
        _("You hold {held} of {most}.", held=own.held, most=bivouacs.MOST_HELD),
    ]
    if own.last_used:
        said.append(_("One saved it on {date}.", date=own.last_used))
    return said


def bivouac_offer(coins: int) -> str:
    return games.priced(_("Buy a streak saver"), bivouacs.PRICE, coins)
