"""Every screen in chat, in every language."""

from types import SimpleNamespace

import discord
import pytest

from bot import features
from bot.art.studio.proofs import lettering_faults
from bot.art.toolkit import fonts
from bot.chat.core.feature import Features
from bot.chat.core.tree import Tree
from bot.chat.gateway.registration import wanted
from bot.chat.parts.components import Button, Link
from bot.chat.parts.screen import Figure
from bot.play.admin import server_settings
from bot.words import catalogues
from bot.words.language import speaking
from tests.languages import pseudo
from tests.languages.entries import blamed, report
from tests.languages.walk import Walk
from tests.simulator import set_locales

each_language = pytest.mark.parametrize("code", ["en", *catalogues.codes()])
MESSAGE_LIMIT = 4000


def discord_locale(code):
    return next(
        each.value
        for each in discord.Locale
        if str(catalogues.language_for(each.value).locale) in (code, f"{code}_GB")
    )


async def walked(world, monkeypatch, code):
    set_locales(monkeypatch, discord_locale(code))
    await server_settings.change(world.services, world.channel.guild.id, 0, language=code)
    walk = Walk(world, monkeypatch)
    try:
        await walk.everywhere()
    finally:  # Discord refuses a message that is over a limit, which stops the walk.
        report(too_long(code, (each for screen in walk.screens for each in texts_of(screen))))
    return walk


def texts_of(screen):
    """Each with what it is, and Discord's limit for that."""
    for block in screen.blocks:
        if isinstance(block, str):
            yield block, "a text", MESSAGE_LIMIT
        elif isinstance(block, Figure):
            yield f"{block.alt}\n{block.words or ''}", "a picture's words", MESSAGE_LIMIT
        elif isinstance(block, list):
            for item in block:
                if isinstance(item, Button | Link):
                    yield item.label or "", "a button", 80
                    continue
                yield item.placeholder or "", "a placeholder", 150
                for option in getattr(item, "options", ()):
                    yield option.label, "an option", 100
                    yield option.description or "", "an option's description", 100
    yield "".join(each for each in screen.blocks if isinstance(each, str)), "a message", 4000


def drawings(walk):
    """One of each picture that has other words."""
    figures = (figure for screen in walk.screens for figure in screen.figures)
    return {figure.alt[:40]: figure.draw for figure in figures}.values()


def too_long(code, texts):
    for text, kind, limit in texts:
        if (over := len(text.encode("utf-16-le")) // 2 - limit) > 0:
            yield f"{blamed(code, text)} is {over} characters too long for {kind}: {text[:100]!r}"


async def registered_texts(locale):
    """Of every command, option and choice: the English, and what that locale is sent instead."""
    tree = Tree(discord.Client(intents=discord.Intents(guilds=True)))
    Features(features.CHAT).add_commands(tree, live_table=True)
    application = SimpleNamespace(guild_integration_config=True, user_integration_config=True)
    waiting, found = await wanted(tree, application), []
    while waiting:
        each = waiting.pop()
        waiting += [*each.get("options", ()), *each.get("choices", ())]
        field = "name" if "value" in each else "description"
        assert field == "name" or not each.get("name_localizations")
        found.append(each.get(f"{field}_localizations", {}).get(locale, each[field]))
    return found


@each_language
async def test_commands_are_within_discords_limits(code):
    texts = await registered_texts(discord_locale(code))
    report(too_long(code, ((text, "a command's description or choice", 100) for text in texts)))


@each_language
async def test_screens_are_within_discords_limits_and_their_pictures(code, world, monkeypatch):
    walk = await walked(world, monkeypatch, code)
    with speaking(catalogues.language_for(code)):
        faults = lettering_faults(drawings(walk))
    report(f"{blamed(code, text)} in a picture {problem}: {text!r}" for text, problem in faults)


async def test_no_word_in_chat_is_untranslated(use_folder, pseudo_folder, world, monkeypatch):
    use_folder(pseudo_folder)
    walk = await walked(world, monkeypatch, pseudo.CODE)
    texts = [text for screen in walk.screens for text, _, _ in texts_of(screen)]
    texts += walk.texts + await registered_texts(pseudo.CODE)
    lettering = fonts.lettering
    monkeypatch.setattr(
        fonts, "lettering", lambda *given: texts.append(given[0]) or lettering(*given)
    )
    lettering_faults(drawings(walk))
    assert len(walk.screens) > 150
    report(f"{words} in {text[:200]!r}" for text in texts if (words := pseudo.untranslated(text)))


def test_a_latin_word_is_noticed_and_a_card_or_command_is_not():
    assert pseudo.untranslated("Ход: K♤, `/daily date`, Par <t:1:R>") == ["Par"]
