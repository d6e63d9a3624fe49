"""Who is let in. Nothing here grows unbounded."""

import asyncio
from collections import OrderedDict
from typing import Any

CROWD = 40  # Different players in one second.
MOST_WORKING = 112  # Requests that have no reply ready yet: about a second of work.
MOST_UNDER_WAY = 2000  # Past this Discord is not taking replies, so even "busy" is left unsaid.
BURST_SECONDS = 2
REMEMBERED = 10_000


class Traffic:
    def __init__(self, press_rate: float) -> None:
        self.stopping = False
        self.working: set[int] = set()
        self._under_way: set[asyncio.Task[Any]] = set()
        self._interval = 1 / press_rate
        self._caught_up_at: OrderedDict[int, float] = OrderedDict()
        self._latest_players: OrderedDict[int, float] = OrderedDict()
        self._seen: OrderedDict[int, None] = OrderedDict()

    def is_repeat(self, interaction: int) -> bool:
        if interaction in self._seen:
            return True
        self._seen[interaction] = None
        if len(self._seen) > REMEMBERED:
            self._seen.popitem(last=False)
        return False

    @property
    def swamped(self) -> bool:
        return len(self._under_way) >= MOST_UNDER_WAY

    def crowded(self, now: float) -> bool:
        times = self._latest_players.values()
        return len(times) >= CROWD and now - next(iter(times)) < 1

    @property
    def full(self) -> bool:
        return self.stopping or len(self.working) >= MOST_WORKING

    def within_rate(self, player: int, now: float) -> bool:
        """Count a press against the player's allowance, if there is any left."""
        waits = self._caught_up_at
        while waits and next(iter(waits.values())) <= now:
            waits.popitem(last=False)
        start = max(waits.get(player, now), now)
        if start - now >= BURST_SECONDS:
            return False
        waits[player] = start + self._interval
        waits.move_to_end(player)
        self._latest_players[player] = now
        self._latest_players.move_to_end(player)
        if len(self._latest_players) > CROWD:
            self._latest_players.popitem(last=False)
        return True

    def track(self, task: asyncio.Task[Any]) -> None:
        """Have `finish` wait for it."""
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)

    async def finish(self, seconds: float) -> None:
        """Take no new work, and give what is under way this long."""
        self.stopping = True
        if self._under_way and seconds:
            await asyncio.wait(self._under_way, timeout=seconds)
        left = list(self._under_way)
        for task in left:
            task.cancel()
        await asyncio.gather(*left, return_exceptions=True)
