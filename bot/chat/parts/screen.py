"""A message, as a plain list of text, pictures and rows, and its Components V2 form."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from io import BytesIO
from typing import NamedTuple, TypeAlias

import discord
from discord import ButtonStyle

from bot.art.scenes import Picture
from bot.chat.parts import components
from bot.chat.parts.components import Button, Control, Layout, Menu, Option
from bot.chat.parts.ids import Press
from bot.hosting.workers import Pool

GREY, BLUE = ButtonStyle.secondary, ButtonStyle.primary
GREEN, RED = ButtonStyle.success, ButtonStyle.danger

ALT_TEXT_LIMIT = 1024


class Figure(NamedTuple):
    """A picture that is drawn only if it will be shown."""

    draw: Callable[[], Picture]
    alt: str
    words: str | None = None  # Stands in where there are no pictures.
    spoiler: bool = False


class Gap:
    """A little empty height."""


Row: TypeAlias = list[Control]
Block: TypeAlias = str | Figure | Gap | Row | None


def button(label: str, press: Press, style: ButtonStyle = GREY, *, enabled: bool = True) -> Button:
    return Button(label, str(press), style, enabled)


def menu(
    placeholder: str, press: Press, options: Iterable[tuple[str, str]], chosen: str | None = None
) -> Row:
    """Returns a row with one menu, of (value, label) options."""
    listed = [Option(value, label, chosen=value == chosen) for value, label in options]
    return [Menu(placeholder, str(press), listed)]


class Screen:
    """A `private` one is never put in a public message, whatever its sender asks."""

    def __init__(
        self,
        *blocks: Block,
        text_only: bool = False,
        private: bool = False,
        stale_at: int | None = None,
        saved: bool = True,
        pings: int | None = None,
    ) -> None:
        self.pings = pings  # If it is a post, this role is notified when it is first sent.
        self.saved = saved  # It may show something stored, so it waits until that is on the disk.
        self.stale_at = stale_at  # If it is a post, it is drawn again then.
        self.private = private
        self.blocks = [block for block in blocks if block]
        self.text_only = text_only

    @property
    def figures(self) -> list[Figure]:
        return [] if self.text_only else [b for b in self.blocks if isinstance(b, Figure)]

    def in_words(self, note: str | None) -> Screen:
        return Screen(*self.blocks, note, text_only=True, private=self.private)

    async def draw(self, pool: Pool) -> list[discord.File]:
        files = []
        for number, figure in enumerate(self.figures, 1):
            data, extension = await pool.run(figure.draw)
            files.append(discord.File(BytesIO(data), f"three-peaks-{number}.{extension}"))
        return files

    def view(self, files: Iterable[discord.File] = ()) -> Layout:
        shown, drawn = [], iter(files)
        ids: set[str] = set()
        for block in self.blocks:
            if isinstance(block, str):
                shown.append(components.text(block))
            elif isinstance(block, Gap):
                shown.append(components.gap())
            elif not isinstance(block, Figure):
                shown.append(components.row(block, ids))
            elif file := next(drawn, None):
                alt = block.alt[:ALT_TEXT_LIMIT]
                shown.append(components.picture(file.uri, alt, block.spoiler))
            elif block.words:
                shown.append(
                    components.text(f"||{block.words}||" if block.spoiler else block.words)
                )
        return Layout(shown)
