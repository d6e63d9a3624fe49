"""A crowd at the live table: a socket each, moving at random moments, through whole games."""

import asyncio
import gc
import math
import random
import time
from collections import Counter
from contextlib import AsyncExitStack
from tempfile import TemporaryDirectory

import aiohttp

from benchmarks.driving import SETTINGS, main, megabytes, processor_seconds, report
from bot import features
from bot.hosting.metrics import Metrics
from bot.hosting.tuning import allow_open_files
from bot.play.account import sessions
from bot.play.context import Services
from bot.store.database import open_database
from tests.standin.discord import StandIn
from tests.web.harness import Client, HostedTable
from tests.web.players import TablePlayer

AT_ONCE = 16
MOVES_IN_A_GAME = 45
TARGET_SECONDS = 0.1


async def sign_in_everyone(file, count):
    """Ten to a server, before the bot starts."""
    services = Services(await open_database(file), Metrics(), features.MODES)
    tokens = []
    for number in range(count):
        server = 1 + number // 10
        identity = sessions.Identity(1000 + number, f"Climber {number}", server, server)
        link = await sessions.make_link(services, identity, None)
        tokens.append((await sessions.follow_link(services, link)).token)
    await services.database.close()
    return tokens


class AttentiveClient(Client):
    """Reads all the time, as a browser does, and so answers the server's heartbeat."""

    def __init__(self, socket):
        super().__init__(socket)
        self._inbox = asyncio.Queue()
        self._reading = asyncio.create_task(self._read())

    async def receive(self):
        message = await self._inbox.get()
        assert message, "the bot closed a socket"
        return message

    async def _read(self):
        async for message in self.socket:
            self._inbox.put_nowait(message.json())
        self._inbox.put_nowait(None)


async def sit_down(http, url, token, seed):
    client = AttentiveClient(await http.ws_connect(url + "socket", origin=url.rstrip("/")))
    await client.socket.send_json({"type": "hello", "token": token})
    assert (await client.receive())["type"] == "welcome"
    return TablePlayer(client, seed=seed)


async def spread_through_games(players):
    """So that games end, and are dealt, at their usual rate from the first second."""
    chance, waiting = random.Random(0), iter(players)

    async def advance():
        for player in waiting:
            for _ in range(1 + chance.randrange(MOVES_IN_A_GAME)):
                await player.step()

    await asyncio.gather(*(advance() for _ in range(AT_ONCE)))


async def at_rate(players, rate, seconds):
    """Each is timed from when it was due, so a slow answer counts against those behind it."""
    chance, clock = random.Random(0), time.perf_counter
    moments = [[] for _ in players]
    for moment in sorted(chance.uniform(0, seconds) for _ in range(rate * seconds)):
        chance.choice(moments).append(moment)
    times, kinds, began = [], Counter(), clock() + 0.5

    async def play(player, own):
        for moment in own:
            await asyncio.sleep(began + moment - clock())
            kind, done = await player.step()
            kinds[kind if done else "refused"] += 1
            times.append(clock() - began - moment if done else math.inf)

    await asyncio.gather(*map(play, players, moments))
    return sorted(times), kinds, max(seconds, clock() - began)


async def benchmark(sockets, rate, seconds):
    allow_open_files(2 * sockets + 100)
    async with AsyncExitStack() as stack:
        discord = await stack.enter_async_context(StandIn())
        bot = HostedTable(discord, stack.enter_context(TemporaryDirectory()), **SETTINGS)
        tokens = await sign_in_everyone(bot.database, sockets)
        http = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        await stack.enter_async_context(http)
        await stack.enter_async_context(bot)
        players = [await sit_down(http, bot.url, each, n) for n, each in enumerate(tokens)]
        await spread_through_games(players)

        before = processor_seconds(bot)
        gc.disable()  # Our own pauses would count against the bot.
        times, kinds, took = await at_rate(players, rate, seconds)
        gc.enable()
        used, served = processor_seconds(bot) - before, (len(times) - kinds["refused"]) / took
        prompt = sum(each <= TARGET_SECONDS for each in times) / len(times)

        print(", ".join(f"{count} {kind}" for kind, count in kinds.most_common()))
        report("sockets", f"{sockets}", "2000", sockets >= 2000)
        report("moves a second", f"{served:.0f}", "1000", round(served, -1) >= 1000)
        report("answered within 100 ms", f"{prompt:.2%}", "99%", prompt >= 0.99)
        for name, share in (("median", 0.5), ("99th percentile", 0.99)):
            report(name, f"{1000 * times[math.ceil(share * len(times)) - 1]:.0f} ms")
        report("the bot's processor time for each", f"{1000 * used / len(times):.2f} ms")
        report("memory", f"{megabytes(bot):.0f} MB")
        report("warnings and errors in its log", f"{len(bot.complaints)}")
        assert "Traceback" not in bot.log, bot.log[-3000:]


if __name__ == "__main__":
    main(
        benchmark,
        __doc__,
        sockets=(2000, "open tables, each with a player of its own"),
        rate=(1000, "moves a second"),
        seconds=(30, "how long to keep that up"),
    )
