"""The button of `threepeaks doctor --channel`. It tries the replies that only a press allows."""

from collections.abc import Awaitable, Callable

import discord

from bot.art.pages.lesson import draw_lesson
from bot.chat.core.feature import Feature
from bot.chat.core.request import Request
from bot.chat.parts.components import Layout
from bot.chat.parts.ids import Press
from bot.chat.parts.screen import BLUE, Figure, Screen, button
from bot.chat.parts.sound import ambience_file
from bot.hosting.workers import Pool
from bot.words.pictures import lesson_labels

# It speaks to the host, in English, as the command line does.
FINDINGS = "The bot answered the press:"
Attempt = Callable[[], Awaitable[object]]


def invitation() -> Screen:
    return Screen(
        "To finish the check of Three Peaks, press this while the bot is running.",
        [button("Check", Press("check"), BLUE)],
    )


def reason(error: discord.HTTPException) -> str:
    return f"{error.status}, code {error.code}: {' '.join(error.text.split())[:300]}"


def finding(name: str, refusal: str | None) -> str:
    return f"FAIL  {name}: {refusal}" if refusal else f"ok    {name}"


async def tried(name: str, attempt: Attempt) -> str:
    try:
        await attempt()
    except discord.HTTPException as error:
        return finding(name, reason(error))
    return finding(name, None)


async def _answer(request: Request, press: Press) -> None:
    """It goes around `Request`, which would hide a refusal by sending words instead."""
    interaction, drawing = request.interaction, request.services.workers.drawing
    picture = Screen(Figure(lambda: draw_lesson(lesson_labels()), "How to play"))
    await request.acknowledge()

    async def edit() -> None:
        view, files = await parts(picture, drawing)
        await interaction.edit_original_response(view=view, attachments=files)

    async def whisper_picture() -> None:
        view, files = await parts(picture, drawing)
        await interaction.followup.send(view=view, files=files, ephemeral=True)

    async def whisper_sound() -> None:
        file = await drawing.run(ambience_file)
        await interaction.followup.send(file=file, ephemeral=True)

    findings = [
        await tried("a picture after a deferral", edit),
        await tried("a private picture", whisper_picture),
        await tried("a private sound", whisper_sound),
    ]
    report = Screen("\n".join([FINDINGS, *findings]))
    await interaction.edit_original_response(view=report.view(), attachments=[])


async def parts(screen: Screen, pool: Pool) -> tuple[Layout, list[discord.File]]:
    files = await screen.draw(pool)
    return screen.view(files), files


FEATURE = Feature(presses={"check": _answer})
