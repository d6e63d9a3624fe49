"""Tries every command, and then every kind of button and menu that turns up, knowing none."""

import re
from dataclasses import replace
from io import BytesIO

import discord
from discord import AppCommandOptionType as Option

import solver
from bot.chat.parts.ids import Press
from bot.chat.parts.screen import Screen
from bot.play.context import Caller
from bot.play.core import loading
from bot.play.core.submit import look, submit
from bot.play.core.view import Command, Verb
from bot.play.puzzles.solving import Wish
from bot.store import puzzles
from engine import DRAW
from tests.puzzles import turns_of
from tests.simulator import BUTTON

MENU, USER_MENU, ROLE_MENU, CHANNEL_MENU = 3, 5, 6, 8
LONGEST_NAME = "Ж" * 32
# Left until the rest has been tried, as they end a game or delete its player.
LAST = ("end", "finish", "deal", "replace", "forget")


class Walk:
    """Afterwards, `screens` has all that the bot showed, and `texts` what it said otherwise."""

    def __init__(self, world, monkeypatch):
        self.world, self.screens, self.texts = world, [], []
        self.first = world.person(LONGEST_NAME, admin=True)
        self.second = world.person("Борис", admin=True)
        self.role = world.channel.guild.create_role("Роль")
        self._tried, self._waiting = set(), []
        world.bot.tree.chat = replace(world.bot.tree.chat, table_url="http://127.0.0.1")
        view = Screen.view

        def noting(screen, files=()):
            self.screens.append(screen)
            return view(screen, files)

        async def undrawn(screen, *workers):
            return [discord.File(BytesIO(b"."), f"{at}.png") for at in range(len(screen.figures))]

        monkeypatch.setattr(Screen, "view", noting)
        monkeypatch.setattr(Screen, "draw", undrawn)
        # Animations take long to draw, and their words are those of a board.
        monkeypatch.setattr("bot.chat.review.replay.draw_replay", lambda *_: None)
        monkeypatch.setattr("bot.chat.board.showing.draw_celebration", lambda *_: None)

    async def everywhere(self):
        commands = [
            each for each in self.world.bot.tree.walk_commands() if hasattr(each, "callback")
        ]
        for command in commands:  # Before there is anything to show.
            await self._finish(self.second, await self._run(self.second, command), win=False)
        self._waiting.clear()
        for command in commands:
            await self._finish(self.first, await self._run(self.first, command), win=True)
        self.world.grant(self.first, 5000)
        await self._follow()
        for command in commands:
            await self._run(self.first, command)
            await self._follow()
            for option in command.parameters:
                await self._try_option(command, option)
        await self._follow(last=True, but="forget")
        await self.world.restart("2026-03-16 23:30")  # Recaps, and whatever closes.
        await self.world.wait(5)
        await self._follow(last=True)

    async def _try_option(self, command, option):
        if option.autocomplete:
            choices = await self.first.suggestions(command.qualified_name, option.name, "")
            self.texts += [each["name"] for each in choices]
        await self._run(self.first, command, **{option.name: self._value(option)})

    async def _run(self, person, command, **options):
        needed = {each.name: self._value(each) for each in command.parameters if each.required}
        answer = await person.slash(command.qualified_name, **needed | options)
        self._note(person, answer, command.qualified_name)
        return answer

    def _value(self, option):
        if option.choices:
            return option.choices[-1].value
        return {
            Option.string: "щщщ",
            Option.integer: option.max_value or 999,
            Option.boolean: True,
            Option.user: self.second,
            Option.role: self.role,
            Option.channel: self.world.channel,
        }[option.type]

    async def _finish(self, person, board, *, win):
        ids = (item["custom_id"] for row in board.rows for item in row if "custom_id" in item)
        subjects = {press.verb: press.subject for press in (Press.read(each, ()) for each in ids)}
        if "gear" in subjects:
            await self._finish_game(person, board, subjects["gear"], win=win)
        elif "solve" in subjects:
            await self._finish_puzzle(person, board, subjects["solve"])

    async def _finish_puzzle(self, person, board, opened):
        """It is failed, explained, tried again and solved."""
        row = await puzzles.find(self.world.services.database.reader, opened)
        turns = turns_of(row.start)
        moves = [turns[0].wrong_moves[0], Wish.SOLUTION, Wish.AGAIN, *(each.move for each in turns)]
        for revision, move in enumerate(moves, row.revision):
            await self.world.wait(1)
            press = Press("solve", opened, revision, "draw" if move == DRAW else str(move))
            self._note(person, await person.press_id(board, str(press)), "puzzle")

    async def _finish_game(self, person, board, game, *, win):
        """It is won or played until it is stranded, and shown again."""
        services, caller = self.world.services, self._caller(person)
        position = (await loading.find(services, game)).game.position
        line = list(solver.par(position).moves) if win else []
        while not win and not position.stranded and position.legal_moves():
            line.append(position.legal_moves()[-1])
            position = position.after(line[-1])
        moves = [Command(Verb.DRAW) if move == DRAW else Command(Verb.PLAY, move) for move in line]
        reply = await look(services, caller, game)
        for command in (Command(Verb.START), *moves, Command(Verb.FINISH, confirmed=True)):
            reply = await submit(services, caller, game, reply.view.revision, command)
        self._note(person, await person.press_id(board, str(Press("look", game))), "ending")

    def _caller(self, person):
        channel, now = self.world.channel, self.world.services.clock.now()
        return Caller(person.id, "Вера", channel.guild.id, channel.id, now)

    def _note(self, person, answer, source):
        for message in (answer, *person.followups):
            self.texts.append(message.raw.content or "")
            for item in (item for row in message.rows for item in row):
                if "custom_id" in item and not item.get("disabled"):
                    for values in self._ways_to_use(item):
                        self._waiting.append((person, message, item, values, source))
                    if not message.private and item["type"] == BUTTON:
                        self._waiting.append((self.second, message, item, None, source))

    def _ways_to_use(self, item):
        if item["type"] == MENU:
            values = [each["value"] for each in item["options"]]
            if "language" in item["custom_id"]:
                return [values[:1]] if item["custom_id"].startswith("language") else []
            return [[each] for each in (values if len(values) <= 12 else values[:2])]
        things = {
            USER_MENU: self.second.actor,
            ROLE_MENU: self.role,
            CHANNEL_MENU: self.world.channel,
        }
        return [None if item["type"] == BUTTON else [things[item["type"]]]]

    async def _follow(self, *, last=False, but=None):
        later = []
        while self._waiting:
            person, message, item, values, source = step = self._waiting.pop()
            press = Press.read(item["custom_id"], ())
            picked = values[0] if item["type"] == MENU else ""
            if press.verb == but or (not last and (press.verb in LAST or picked in LAST)):
                later.append(step)
                continue
            kind = (person.id, press.verb, re.sub(r"[\d-]+", "", f"{press.argument} {picked}"))
            if kind not in self._tried:
                self._tried.add(kind)
                if press.revision and press.verb != "solve":
                    game = await loading.find(self.world.services, press.subject)
                    item = item | {"custom_id": str(press._replace(revision=game.row.revision))}
                self._note(person, await person.operate(message, item, values), source)
        self._waiting = later
