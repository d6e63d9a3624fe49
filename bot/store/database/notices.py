"""Short lines that the processes on one database send to one another."""

from abc import ABC, abstractmethod
from collections.abc import Callable


class Notices(ABC):
    @abstractmethod
    def send(self, line: str) -> None:
        """Sends an ASCII line to every other process, soon.

        A repeat that still waits is dropped.
        """

    @abstractmethod
    async def run(self, hear: Callable[[str], None], listening: Callable[[], None]) -> None:
        """Runs until cancelled. `listening` is called at each connection, as earlier lines are
        lost.
        """
