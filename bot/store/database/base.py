"""What any database offers."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable
from contextlib import AbstractAsyncContextManager, nullcontext

from bot.store.database.notices import Notices
from bot.store.database.session import Answer, Session, Work


class Database(ABC):
    quick: Session  # For look-ups.
    slow: Session  # For long reads such as boards, so that they hold up no look-up.

    @abstractmethod
    def transaction(self, *subjects: int | None) -> AbstractAsyncContextManager[Session]:
        """All or nothing. Never solve, draw or call Discord inside one.

        It runs alone among all transactions, in every process, so what it reads stays true.
        One that names its subjects (the ids of the players, contests and servers whose rows it
        reads and then writes) may run beside those that name others. So that no two wait for each
        other, name the player first, then contests, and then servers, each in the order of their
        ids. Writing a row locks it too, so change a subject's rows only once it has been named.
        """

    async def transact(self, work: Work[Answer], *subjects: int | None) -> Answer:
        """A `transaction` of the kind that a crowd makes many of. `work` awaits only its session.

        On SQLite all of it runs on the database's thread. Other writes then wait for its
        statements, and not for a busy event loop to get round to each. Once begun, it
        is finished even if its caller is cancelled.
        """
        async with self.transaction(*subjects) as session:
            return await work(session)

    @abstractmethod
    def statement(self) -> AbstractAsyncContextManager[Session]:
        """For a single write, which carries its own condition. It waits for no transaction."""

    @abstractmethod
    def synced(self) -> Awaitable[object]:
        """Done once all that was written before this call would survive a power cut.

        A front end calls it, draws meanwhile, and awaits it just before it sends.
        """

    def claiming(self, job: str) -> AbstractAsyncContextManager[bool]:
        """Whether the job is this process's for the block, as no other is at it."""
        return nullcontext(True)

    def notices(self) -> Notices | None:
        """None if the database is this process's alone."""
        return None

    @abstractmethod
    async def close(self) -> None: ...
