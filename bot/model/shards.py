"""A process's part of the bot's servers."""

from typing import NamedTuple


class Shards(NamedTuple):
    """Discord gives a server to shard `(id >> 22) % total`, and direct messages to shard 0."""

    own: range
    total: int

    @property
    def are_all(self) -> bool:
        return len(self.own) == self.total

    def share(self, count: int, turn: int) -> int:
        """Returns this process's part of `count`. The parts add up, and even out over `total`
        turns.
        """
        first, last = ((turn + edge) * count for edge in (self.own.start, self.own.stop))
        return last // self.total - first // self.total


EVERY_SERVER = Shards(range(1), 1)
NO_SHARDS = Shards(range(0), 1)  # The process serves the live table alone.
