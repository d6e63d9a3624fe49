"""The real bot and a real database on simcord. This is the only test code that knows simcord."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime

import discord
import simcord
from simcord.interactions import base_payload as _base_payload

import solver
from bot import features, service
from bot.chat.client import ThreePeaks
from bot.chat.parts.ids import Press
from bot.chat.parts.text import card_label
from bot.hosting.clock import Clock
from bot.hosting.settings import Settings
from bot.play.core import loading
from bot.play.core.loading import SECOND_TAP_MILLISECONDS
from engine import DRAW
from tests.databases import SERVER, location, query

BUTTON, TEXT, GALLERY = 2, 10, 12
BLUE, GREY, GREEN = 1, 2, 3


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


class Message:
    """A live view: it shows the message as it is now."""

    def __init__(self, world, channel_id, message_id):
        self.world, self.channel_id, self.id = world, channel_id, message_id

    @property
    def raw(self):
        return self.world.env.backend.get_message(self.channel_id, self.id)

    @property
    def private(self):
        return bool(self.raw.flags & 64)

    @property
    def text(self):
        texts = [part["content"] for part in self.raw.components if part["type"] == TEXT]
        return "\n".join(filter(None, [self.raw.content, *texts]))

    @property
    def alts(self):
        galleries = [part for part in self.raw.components if part["type"] == GALLERY]
        return [item["description"] for gallery in galleries for item in gallery["items"]]

    @property
    def files(self):
        return {
            file["filename"]: self.world.env.backend.cdn.get(file["url"])
            for file in self.raw.attachments
        }

    @property
    def rows(self):
        return [part["components"] for part in self.raw.components if "components" in part]

    @property
    def buttons(self):
        return [item for row in self.rows for item in row if item["type"] == BUTTON]

    @property
    def labels(self):
        """Of the buttons that can be pressed."""
        return [item["label"] for item in self.buttons if not item.get("disabled")]

    def coloured(self, style):
        return [item["label"] for item in self.buttons if item["style"] == style]

    def button(self, label):
        """The one with that label, or else the one whose label starts with it."""
        found = [item for item in self.buttons if item["label"] == label] or [
            item for item in self.buttons if item["label"].startswith(label)
        ]
        assert len(found) == 1, f"{label!r} among {self.labels}\n{self.text}"
        return found[0]

    def menu(self, placeholder):
        items = (item for row in self.rows for item in row)
        return next(item for item in items if item.get("placeholder", "").startswith(placeholder))

    @property
    def gear(self):
        """The board's menu: each option's label and description, by its value."""
        return {
            option["value"]: f"{option['label']} · {option.get('description', '')}"
            for option in self.gear_menu["options"]
        }

    @property
    def gear_menu(self):
        items = (item for row in self.rows for item in row)
        found = (item for item in items if item["custom_id"].startswith("gear:"))
        return next(found, {"options": []})

    async def saved(self):
        """The game behind the board, deck and all."""
        presses = (Press.read(item["custom_id"], ()) for item in self.buttons)
        others = ("ranks", "help")
        found = [press.subject for press in presses if press.verb not in others and press.subject]
        game = max(found, key=found.count)  # A daily can also offer yesterday's review.
        return await loading.find(self.world.services, game)


class Person:
    def __init__(self, world, actor, channel):
        self.world, self.actor, self.channel = world, actor, channel
        self.id = actor.id
        self.followups = []

    def at(self, channel):
        """The same user somewhere else. None is their direct messages."""
        user = getattr(self.actor, "user", self.actor)
        if channel is None:
            return Person(self.world, user, user.dm_channel)
        known = user.id in channel.guild.member_ids()
        actor = simcord.MemberActor(self.world.env, channel.guild, user)
        return Person(self.world, actor if known else channel.guild.add_member(user), channel)

    @property
    def _where(self):
        return (self.channel,) if isinstance(self.actor, simcord.MemberActor) else ()

    async def slash(self, name, /, **options):
        options = {key: getattr(value, "actor", value) for key, value in options.items()}
        return self._answer(await self.actor.slash(*self._where, name, **options))

    async def suggestions(self, name, option, typed):
        return await self.actor.autocomplete(*self._where, name, option, typed)

    async def press(self, message, label, *, hasty=False):
        """Unless `hasty`, they look at a result for a moment before they move on from it."""
        custom_id = message.button(label)["custom_id"]
        if custom_id.startswith(("deal:", "after:")) and not hasty:
            await self.world.wait(SECOND_TAP_MILLISECONDS / 1000)
        return await self._click(message, custom_id)

    async def buy(self, board, tool):
        """By its button, or from the board's menu, agreeing to its price."""
        await (self.press if tool[0].isupper() else self.use)(board, tool)
        return await self.press(board, "Buy it")

    async def press_id(self, message, custom_id):
        """As if the message had a button with this id: an old one, or one we never wrote."""
        row = {"type": 1, "components": [{"type": 2, "style": 2, "label": "?", "custom_id": "?"}]}
        row["components"][0]["custom_id"] = custom_id
        texts = [part for part in message.raw.components if "components" not in part]
        before = message.raw.components
        message.raw.components = forged = [*texts, row]
        answer = await self._click(message, custom_id)
        if message.raw.components is forged:
            message.raw.components = before
        return answer

    async def pick(self, message, placeholder, *values):
        custom_id = message.menu(placeholder)["custom_id"]
        return self._answer(await self.actor.select(_handle(message), values, custom_id=custom_id))

    async def operate(self, message, item, values):
        """A button or menu that the message has had. `values` is None for a button."""
        before = message.raw.components
        message.raw.components = forged = [{"type": 1, "components": [item]}]
        handle, custom_id = _handle(message), item["custom_id"]
        if values is None:
            result = await self.actor.click(handle, custom_id=custom_id)
        else:
            result = await self.actor.select(handle, values, custom_id=custom_id)
        if message.raw.components is forged:
            message.raw.components = before
        return self._answer(result)

    async def use(self, board, value):
        """Pick an option of the board's menu."""
        return await self.pick(board, board.gear_menu["placeholder"], value)

    async def reach_a_choice(self, board):
        """Draw until a card fits. With only one move, Hint has nothing to sell."""
        if (await board.saved()).game.position.legal_moves() == [DRAW]:
            await self.press(board, "⏩")

    async def move(self, board, position, move):
        label = (
            "Draw"
            if move == DRAW
            else card_label(position.cards[move], frozen=position.is_frozen(move))
        )
        return await self.press(board, label)

    async def play(self, board, line):
        position = (await board.saved()).game.position
        for move in line:
            await self.move(board, position, move)
            position = position.after(move)

    async def win(self, board, find=solver.par):
        await self.play(board, find((await board.saved()).game.position).moves)

    async def strand(self, board):
        """Draw the whole deck, then play whatever fits."""
        position, line = (await board.saved()).game.position, []
        while not position.stranded:
            line.append(position.legal_moves()[-1])
            position = position.after(line[-1])
        await self.play(board, line)

    async def give_up(self, board):
        await self.use(board, "end")
        await self.press(board, "Give up")

    async def short_daily(self, **options):
        """The quickest attempt that counts."""
        board = await self.slash("daily", **options)
        await self.press(board, "Draw")
        await self.give_up(board)
        return board

    async def _click(self, message, custom_id):
        return self._answer(await self.actor.click(_handle(message), custom_id=custom_id))

    def _answer(self, result):
        assert result.acknowledged and result.response is not None
        self.followups = [
            Message(self.world, each.channel_id, each.id) for each in result.followups
        ]
        answer = Message(self.world, result.response.channel_id, result.response.id)
        assert not any("went wrong" in each.text for each in (answer, *self.followups))
        return answer


def _handle(message):
    return simcord.ResponseMessage(message.world.env, message.raw)


def set_locales(monkeypatch, player, server="en-US"):
    """What Discord says of every interaction from now on. simcord knows only English."""

    def localised(*arguments, **options):
        record, payload = _base_payload(*arguments, **options)
        there = {"guild_locale": server} if "guild_locale" in payload else {}
        return record, payload | {"locale": player} | there

    monkeypatch.setattr("simcord.interactions.base_payload", localised)


class World:
    def __init__(self, env, path):
        self.env, self.database = env, location(path)
        self.bot = self.services = None
        self._running = AsyncExitStack()

    def server(self, name="Base Camp"):
        """A new server's channel."""
        return self.env.create_guild(name).create_text_channel("general")

    def person(self, name, channel=None, *, admin=False):
        channel = channel or self.channel
        rights = discord.Permissions(manage_guild=True)
        roles = [channel.guild.create_role("Admin", permissions=rights)] if admin else []
        user = self.env.create_user(f"user{len(self.env.backend.users)}", global_name=name)
        return Person(self, channel.guild.add_member(user, roles=roles), channel)

    def posts(self, channel=None, containing=""):
        """What everyone can see in a channel, oldest first."""
        channel = channel or self.channel
        ids = sorted(self.env.backend.messages.get(channel.id, {}))
        messages = (Message(self, channel.id, each) for each in ids)
        return [each for each in messages if not each.private and containing in each.text]

    def sql(self, statement, *values):
        return query(self.database, statement, *values)

    def coins(self, person):
        [(coins, ledger)] = self.sql(
            "SELECT coins, (SELECT sum(amount) FROM ledger WHERE player = players.id)"
            " FROM players WHERE id = ?",
            person.id,
        )
        assert coins == ledger
        return coins

    def grant(self, person, coins):
        self.sql("UPDATE players SET coins = coins + ? WHERE id = ?", coins, person.id)
        self.sql(
            "INSERT INTO ledger (player, amount, reason, at) VALUES (?, ?, 'test', 0)",
            person.id,
            coins,
        )

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def restart(self, at=None, early=0):
        """A new process, as it were. Time passes while the bot is down."""
        await self.env.restart_bot(discord.Client(intents=discord.Intents(guilds=True)))
        await self.stop()
        if at:
            await self.wait((utc(at) - self.env.now()).total_seconds() - early - 1)
        settings = Settings(database=self.database, press_rate=1e6)
        clock = Clock(
            lambda: self.env.now().timestamp(),
            lambda seconds: self.env.external_wait(asyncio.sleep(seconds), reason="a timer"),
        )
        enter = self._running.enter_async_context
        self.services = await enter(service.open_services(settings, clock))
        self.bot = _TimedBot(self.services, settings, self._running)
        self._running.push_async_callback(self.bot.close)
        await self.env.restart_bot(self.bot)
        await self.wait(1)  # For what was due to be posted.

    async def stop(self):
        await self._running.aclose()


class _TimedBot(ThreePeaks):
    """Starts the service's timers itself, as simcord's clock runs only the bot's own tasks."""

    def __init__(self, services, settings, stack):
        super().__init__(services, settings, features.CHAT)
        self._timers = service.running_timers(services, self.announcer.start_due)
        self._stack = stack

    async def setup_hook(self):
        await super().setup_hook()
        await self._stack.enter_async_context(self._timers)


class _Env(simcord.Env):
    async def _settle_internal(self, **options):
        """simcord would look only every 50 ms for a timer to have gone back to sleep."""
        await super()._settle_internal(**options | {"idle": 0.001})


@asynccontextmanager
async def simulate(path, at):
    env = _Env(
        discord.Client(intents=discord.Intents(guilds=True)), settle_timeout=120 if SERVER else 20
    )
    await env.start()
    world = World(env, path)
    try:
        world.channel = world.server()
        await world.restart(at)
        yield world
    finally:
        await world.stop()
        await env.shutdown()
    env.raise_errors()
