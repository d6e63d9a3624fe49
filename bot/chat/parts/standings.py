"""Rows of a leaderboard, a recap or a challenge, in words."""

from collections.abc import Callable

from bot.chat.parts.ids import Press
from bot.chat.parts.screen import Row, button
from bot.chat.parts.text import dotted, lines, safe_name, small
from bot.model.leaderboards import Page, Standing
from bot.play.shared.rankings import is_crowned, is_grand_master
from bot.words.language import _, number
from bot.words.standings import record, section

_FIRST_PLACE = "👑"  # Medals are for games, so places have none.


def rows(page: Page) -> str:
    """Returns the page's rows, and then the viewer's own if it is on another page."""
    rows: list[str | None] = []
    heading = None
    for standing in page.standings:
        if section(standing) != heading:
            heading = section(standing)
            rows.append(small(heading))
        rows.append(_row(standing, page))
    if page.own and all(standing.player != page.own.player for standing in page.standings):
        rows += [small(dotted(_("Your place"), section(page.own))), _row(page.own, page)]
    return lines(*rows)


def pager(page: Page, press_for: Callable[[int], Press]) -> Row:
    if page.pages == 1:
        return []
    shown = page.number
    return [
        button(_("◂ Back"), press_for(max(0, shown - 1)), enabled=shown > 0),
        button(f"{number(shown + 1)} / {number(page.pages)}", press_for(shown)),
        button(_("Next ▸"), press_for(shown + 1), enabled=shown + 1 < page.pages),
    ]


def _row(standing: Standing, page: Page) -> str:
    parts = [
        f"`#{standing.rank}`" if standing.rank else None,
        _FIRST_PLACE if is_crowned(standing) else None,
        f"**{safe_name(standing.name)}**",
        _("🏔️ Grand Master") if is_grand_master(standing.golds) else None,
    ]
    own = page.own is not None and page.own.player == standing.player
    return dotted(" ".join(filter(None, parts)), *record(standing)) + " ◂" * own
