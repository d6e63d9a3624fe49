"""The names of modes, deals, medals and tools."""

from bot.model.games import Ending, Origin
from bot.words.language import N_, _, ngettext, per_language, spoken
from deals import Level
from deals.campaign import stage
from deals.lists import format_number
from engine import Medal
from engine.actions import Act, Assist

MODES = {
    "classic": N_("Classic"),
    "daily": N_("Daily"),
    # Translators: with a date, it has to fit about 42 letters in a picture.
    "practice": N_("Daily practice"),
    "race": N_("Summit Race"),
    "versus": N_("Versus"),
    "zen": N_("Zen Expedition"),
    "campaign": N_("Alpine Campaign"),
    "tournament": N_("Tournament"),
    "from-here": N_("Second try"),
}
LEVELS = {
    Level.EASY: N_("Easy"),
    Level.MEDIUM: N_("Medium"),
    Level.HARD: N_("Hard"),
    Level.EXPERT: N_("Expert"),
}
MEDALS = {Medal.BRONZE: N_("Bronze"), Medal.SILVER: N_("Silver"), Medal.GOLD: N_("Gold")}
TOOLS = {
    Act.UNDO: N_("Climbing Rope"),
    Act.GOGGLES: N_("Snow Goggles"),
    Act.PITON: N_("Piton Wildcard"),
    Act.EXTRA_CARDS: N_("Extra cards"),
}
EFFECTS = {
    Act.UNDO: N_("Take back your last move."),
    Act.HINT: N_("See the best move."),
    Act.GOGGLES: N_("See the next three cards of the deck."),
    Act.PITON: N_("Play any uncovered card next."),
    Act.EXTRA_CARDS: N_("Get three more cards to draw."),
}
HEADLINES = {
    # Translators: these four are headlines, in a picture too.
    Ending.WON: N_("You won!"),
    Ending.STRANDED: N_("No moves left"),
    Ending.GAVE_UP: N_("You gave up"),
    Ending.OUT_OF_TIME: N_("Time's up"),
}
ASSISTS = {
    Assist.HINT: N_("Hint"),
    Assist.REWIND: N_("Rewind"),
    Assist.GOGGLES: N_("Goggles"),
    Assist.PITON: N_("Piton"),
    Assist.EXTRA_CARDS: N_("extra cards"),
    Assist.UNDONE_DRAW: N_("undid a draw"),
    # Translators: why a game is assisted: the player knew this deal's deck.
    Assist.DEALT_BEFORE: N_("seen before"),
}
GRAND_MASTER = N_("Grand Master of the Mountain Peaks")

_BESIDE_A_LEVEL = {"classic": None, "zen": N_("Zen")}  # Short, to leave room in a picture.


def mode_name(key: str) -> str:
    return _(MODES.get(key, key.title()))


@per_language
def title(mode: str, origin: Origin) -> str:
    """Such as `Easy · Deal E-417` or `Daily · 25 December 2026`."""
    parts: list[str | None] = [mode_name(mode), spoken(origin.day) if origin.day else None]
    if origin.stage:
        name = _(stage(origin.stage).name) if mode == "campaign" else mode_name(mode)
        parts = [_("Stage {number}", number=origin.stage), name]
    if origin.level:
        short = _BESIDE_A_LEVEL.get(mode, MODES.get(mode, mode.title()))
        parts = [short and _(short), _(LEVELS[origin.level]), _deal_name(origin)]
    return " · ".join(filter(None, parts))


def _deal_name(origin: Origin) -> str | None:
    return _("Deal {number}", number=number) if (number := deal_number(origin)) else None


def deal_number(origin: Origin) -> str | None:
    return format_number(origin.level, origin.number) if origin.level and origin.number else None


def lesson(origin: Origin) -> str | None:
    text = stage(origin.stage).lesson if origin.stage else None
    return _(text) if text else None


def score(value: int) -> str:
    return _("Score {score}", score=value)


def coins(count: int) -> str:
    return ngettext("{count} coin", "{count} coins", count)


def priced(label: str, price: int, held: int) -> str:
    """Names the price of an offer, and says so if the player cannot afford it."""
    if price > held:
        return _("{label} · {price} (you have {held})", label=label, price=coins(price), held=held)
    return f"{label} · {coins(price)}" if price else label


LEVEL_CHOICES = {
    Level.EASY: N_("Easy: long chains are common"),
    Level.MEDIUM: N_("Medium: a few decisions count"),
    Level.HARD: N_("Hard: the choice between cards decides the game"),
    Level.EXPERT: N_("Expert: very few routes win"),
}

MATCHING = N_(
    "Any uncovered card one higher or lower than the pile can be played. King and ace are "
    "neighbours."
)
TIPS = {
    "turn": N_("A chain can turn round, as in 5, 6, 5, 4."),
    "wrap": N_("A chain can go through king and ace, as in Q, K, A, 2."),
    "uncover": N_("When two cards fit, prefer the one that uncovers more."),
    "save": N_("Save a card for later if nothing else can lead to its neighbour."),
    "draw": N_("Sometimes it pays to draw although a card fits."),
}
