"""What any database offers."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable
from contextlib import AbstractAsyncContextManager, nullcontext

from bot.store.database.notices import Notices
from bot.store.database.session import Session


class Database(ABC):
    reader: Session
    report_reader: Session  # Long reads, such as leaderboards, go here and hold up no others.
    writer: Session  # Each statement is committed by itself, so it must carry its own condition.

    @abstractmethod
    def transaction(self, *subjects: int | None) -> AbstractAsyncContextManager[Session]:
        """Does all or nothing. Never solve, draw or call Discord inside one.

        It runs alone among all transactions, in every process, so what it reads stays true.
        One that names its subjects (the ids of the players, contests and servers whose rows it
        reads and then writes) may run beside those that name others. So that no two wait for each
        other, name the player first, then contests, and then servers, each in the order of their
        ids. Writing a row locks it too, so change a subject's rows only once it has been named.
        """

    @abstractmethod
    def synced(self) -> Awaitable[object]:
        """Done once all that was written before this call would survive a power cut.

        A front end calls it, draws meanwhile, and awaits it just before it sends.
        """

    def claiming(self, job: str) -> AbstractAsyncContextManager[bool]:
        """Says whether the job is this process's for the block, as no other is at it."""
        return nullcontext(True)

    def notices(self) -> Notices | None:
        """Returns None if the database is this process's alone."""
        return None

    @abstractmethod
    async def close(self) -> None: ...
