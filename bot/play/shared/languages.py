"""The language that each player has chosen, remembered so that a press need not read it."""

from bot.play.context import Caller, Services
from bot.play.shared import players

_MOST_REMEMBERED = 50_000


def remembered(services: Services, player: int) -> str | None:
    return services.chosen_languages.get(player)


async def chosen(services: Services, player: int, *, afresh: bool = False) -> str | None:
    """None means as in Discord. Reading `afresh` finds what another process has stored."""
    if afresh or player not in services.chosen_languages:
        _remember(services, player, (await players.look_up(services, player)).language)
    return remembered(services, player)


async def choose(services: Services, caller: Caller, language: str | None) -> None:
    await players.prefer(services, caller, language=language)
    forget(services, caller.player)
    _remember(services, caller.player, language)


def forget(services: Services, player: int) -> None:
    """Makes every process read the choice again."""
    services.chosen_languages.pop(player, None)
    for listener in services.on_language_changed:
        listener(player)


def _remember(services: Services, player: int, language: str | None) -> None:
    known = services.chosen_languages
    known[player] = language
    known.move_to_end(player)
    if len(known) > _MOST_REMEMBERED:
        known.popitem(last=False)
