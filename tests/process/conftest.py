import pytest

from tests.standin.audit import audit
from tests.standin.discord import StandIn
from tests.standin.interactions import TOKEN_PREFIX
from tests.standin.players import Player
from tests.standin.process import BotProcess
from tests.standin.world import Person


@pytest.fixture
async def discord():
    async with StandIn() as discord:
        yield discord
    assert discord.violations == []


@pytest.fixture
async def bot(discord, tmp_path):
    """Not started yet."""
    bot = BotProcess(discord, tmp_path)
    yield bot
    await bot.kill()


class Stage:
    """A running bot, and the players whose moves it must not lose."""

    def __init__(self, bot):
        self.bot = bot
        self.discord = bot.discord
        self.players = []

    @property
    def complaints(self):
        return self.bot.complaints

    async def player(self, command="threepeaks", *, person=None, at=None, **traits):
        """Someone in a server of their own, with a board in front of them."""
        person = person or Person("Ada", await self.discord.add_server())
        player = Player(self.discord, person, command, **traits)
        self.players.append(player)
        await player.open(at=at)
        return player

    def audit(self):
        return audit(self.bot.database, self.players)


@pytest.fixture
async def running_bot(request, tmp_path):
    settings = {"THREEPEAKS_PRESS_RATE": 1000, "THREEPEAKS_LOG_LEVEL": "debug"}
    settings |= getattr(request.module, "SETTINGS", {})
    async with StandIn() as discord, BotProcess(discord, tmp_path, **settings) as bot:
        # The bot sets its clock by the first command, which must not be one that a test backdates.
        await discord.command(discord.in_direct_messages("First"), "mydata")
        yield bot


@pytest.fixture
def stage(running_bot):
    """Whatever the test does, nothing may be lost, leaked or sent amiss."""
    stage = Stage(running_bot)
    yield stage
    discord = stage.discord
    assert (discord.violations, discord.faults.pending) == ([], 0)
    assert TOKEN_PREFIX not in running_bot.log
    assert discord.token not in running_bot.log
    assert "Traceback" not in running_bot.log
    stage.audit()
