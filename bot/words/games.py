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
    Act.UNDO: N_("Takes back your last move, as Undo does"),
    Act.HINT: N_("Shows the best move"),
    Act.GOGGLES: N_("Shows the next three deck cards"),
    Act.PITON: N_("Makes the pile wild, and keeps your chain"),
    Act.EXTRA_CARDS: N_("Three buried cards become the deck"),
}
HEADLINES = {
    # Translators: the game is won. These four are headlines, in a picture too.
    Ending.WON: N_("Summit!"),
    # Translators: lost, with no move left.
    Ending.STRANDED: N_("Stranded"),
    # Translators: the player gave up.
    Ending.GAVE_UP: N_("Turned back"),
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
    """Such as `Easy · E-417` or `Daily · 25 December 2026`."""
    parts: list[str | None] = [mode_name(mode), spoken(origin.day) if origin.day else None]
    if origin.stage:
        parts = [_("Stage {number}", number=origin.stage), _(stage(origin.stage).name)]
    if origin.level:
        short = _BESIDE_A_LEVEL.get(mode, MODES.get(mode, mode.title()))
        parts = [short and _(short), _(LEVELS[origin.level]), deal_number(origin)]
    return " · ".join(filter(None, parts))


def deal_number(origin: Origin) -> str | None:
    return format_number(origin.level, origin.number) if origin.level and origin.number else None


def lesson(origin: Origin) -> str | None:
    text = stage(origin.stage).lesson if origin.stage else None
    return _(text) if text else None


def points(score: int) -> str:
    return ngettext("{count} pt", "{count} pts", score)


LEVEL_CHOICES = {
    Level.EASY: N_("Easy: long chains are common"),
    Level.MEDIUM: N_("Medium: a few decisions count"),
    Level.HARD: N_("Hard: the choice between cards decides the game"),
    Level.EXPERT: N_("Expert: very few routes win"),
}
