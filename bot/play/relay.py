"""Carries changes, sign-outs and choices of language between the processes that share a database.

Only ids travel. Whoever hears of a change reads the game again, so no card is sent.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.play.context import Services
from bot.play.events import Change
from bot.play.shared import languages
from bot.store.database.notices import Notices

FIRST_CONNECTION_SECONDS = 5


class _Relay:
    def __init__(self, services: Services, notices: Notices) -> None:
        self._services = services
        self._notices = notices
        self._repeating = False  # What another process has sent is not sent on again.
        self.connected = asyncio.Event()

    def send_change(self, change: Change) -> None:
        self._send(f"change {change.player} {change.game} {change.revision} {change.contest or 0}")

    def send_sign_out(self, player: int) -> None:
        self._send(f"sign-out {player}")

    def send_language(self, player: int) -> None:
        self._send(f"language {player}")

    def _send(self, line: str) -> None:
        if not self._repeating:
            self._notices.send(line)

    def hear(self, line: str) -> None:
        self._repeating = True
        try:
            match line.split():  # Anything else is from a newer version.
                case ["change", player, game, revision, contest]:
                    change = Change(int(player), int(game), int(revision), int(contest) or None)
                    self._services.events.publish(change, made_here=False)
                case ["sign-out", player]:
                    for listener in self._services.on_sign_out:
                        listener(int(player))
                case ["language", player]:
                    languages.forget(self._services, int(player))
        finally:
            self._repeating = False

    def listening(self) -> None:
        self.connected.set()
        self._services.chosen_languages.clear()
        for listener in self._services.on_changes_missed:
            listener()


@asynccontextmanager
async def relaying(services: Services) -> AsyncIterator[None]:
    if (notices := services.database.notices()) is None:
        yield
        return
    relay = _Relay(services, notices)
    services.on_sign_out.append(relay.send_sign_out)
    services.on_language_changed.append(relay.send_language)
    running = asyncio.create_task(notices.run(relay.hear, relay.listening))
    try:
        with suppress(TimeoutError):
            await asyncio.wait_for(relay.connected.wait(), FIRST_CONNECTION_SECONDS)
        with services.events.listening(None, relay.send_change):
            yield
    finally:
        running.cancel()
        await asyncio.wait([running])
