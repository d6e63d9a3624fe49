"""The mountain's sound, as a file to attach."""

from io import BytesIO

import discord

from bot.art.ambience import ambience


def ambience_file() -> discord.File:
    data, extension = ambience()
    return discord.File(BytesIO(data), f"mountain-ambience.{extension}")
