"""Pushes each live race to the tables of its players and of its room, as it changes."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import NamedTuple

from bot.hosting.faults import log_fault
from bot.hosting.workers import in_background
from bot.model.versus import Phase, Versus
from bot.play.context import Caller, Services
from bot.play.events import Change
from bot.play.refusals import RefusedError
from bot.play.versus import lobby, progress
from bot.web.api.versus.view import for_player, race_json
from bot.web.clients import Client
from bot.web.messages import Reply
from bot.words.language import Language, current, speaking

GAP_SECONDS = 0.25  # Between two pushes of one race, however fast its players tap.
TICK_SECONDS = 1.0  # The guide moves, and time runs out, with no change to be heard of.


class _Watcher(NamedTuple):
    player: int
    table: Client
    language: Language


class RaceChanges:
    """It reads a race once for all who watch it. It keeps no state that a restart would miss."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._watchers: defaultdict[int, list[_Watcher]] = defaultdict(list)  # By room and player.
        self._followed: dict[int, tuple[asyncio.Event, asyncio.Task[None]]] = {}
        self._listening = ExitStack()

    @contextmanager
    def pushing(self, caller: Caller, table: Client) -> Iterator[None]:
        watcher = _Watcher(caller.player, table, current())
        keys = {lobby.room_of(caller), caller.player}
        if not self._watchers:
            self._listening.enter_context(self._services.events.listening(None, self._heard))
        for key in keys:
            self._watchers[key].append(watcher)
        try:
            yield
        finally:
            for key in keys:
                self._watchers[key].remove(watcher)
                if not self._watchers[key]:
                    del self._watchers[key]
            if not self._watchers:
                self._listening.close()
                for _, task in self._followed.values():
                    task.cancel()
                self._followed.clear()

    async def catch_up(self, caller: Caller) -> None:
        """Tell a table that has just opened of what is on in its room."""
        races = [await lobby.waiting(self._services, caller)]
        for race in filter(None, [*races, *await lobby.under_way(self._services, caller)]):
            self._wake(race.id)

    def _heard(self, change: Change) -> None:
        if change.contest is not None:
            self._wake(change.contest)

    def _wake(self, race: int) -> None:
        if race not in self._followed:
            changed = asyncio.Event()
            self._followed[race] = changed, in_background(self._follow(race, changed))
        self._followed[race][0].set()

    async def _follow(self, race: int, changed: asyncio.Event) -> None:
        try:
            await self._push_while_live(race, changed)
        except RefusedError:  # It is some other kind of contest.
            pass
        except Exception as error:
            log_fault(self._services.metrics, f"pushing race {race}", error)
        self._followed.pop(race, None)

    async def _push_while_live(self, race_id: int, changed: asyncio.Event) -> None:
        clock, shown = self._services.clock, None
        while True:
            heard = changed.is_set()
            changed.clear()
            race = await progress.view(self._services, race_id, clock.now())
            watchers = self._audience(race)
            if heard or race != shown:
                await _push(shown := race, watchers)
            await asyncio.sleep(GAP_SECONDS)
            live = watchers and race.phase in (Phase.COUNTDOWN, Phase.RACING)
            if not (live or changed.is_set()):
                return
            wait = (race.until - clock.now()) / 1000
            with suppress(TimeoutError):
                async with asyncio.timeout(min(wait, TICK_SECONDS)):
                    await changed.wait()

    def _audience(self, race: Versus) -> list[_Watcher]:
        keys = (race.room, *(racer.player for racer in race.racers if racer.player))
        found = (watcher for key in keys for watcher in self._watchers.get(key, ()))
        return list({watcher.table: watcher for watcher in found}.values())


async def _push(race: Versus, watchers: list[_Watcher]) -> None:
    shared: dict[int, Reply] = {}
    for player, table, language in watchers:
        if id(language) not in shared:
            with speaking(language):
                shared[id(language)] = race_json(race)
        await table.send({"type": "versus", "race": for_player(shared[id(language)], race, player)})
