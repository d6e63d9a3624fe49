"""The live table by itself, on loopback, for one player."""

from collections.abc import Callable
from contextlib import AsyncExitStack
from pathlib import Path

from bot import features
from bot.hosting.listening import listening
from bot.hosting.settings import Settings
from bot.play.account.sessions import Identity
from bot.service import open_services, running_timers, stop_signal
from bot.web.server import build
from bot.web.site import Site

PLAYER = Identity(player=1, name="🧗")  # The same in every language.


async def serve_local_table(file: Path, port: int, announce: Callable[[str], None]) -> None:
    """Serves until SIGTERM or Ctrl-C."""
    stop = stop_signal()
    async with AsyncExitStack() as stack:
        services = await stack.enter_async_context(open_services(Settings(database=file)))
        await stack.enter_async_context(running_timers(services))

        site = Site(services, features.WEB, sole_player=PLAYER)
        server = listening(await build(site), "127.0.0.1", port, "Choose another --port.")
        port = await stack.enter_async_context(server)
        suffix = "" if port == 80 else f":{port}"
        site.origins |= {f"http://127.0.0.1{suffix}", f"http://localhost{suffix}"}
        announce(f"http://127.0.0.1:{port}/")
        await stop.wait()
