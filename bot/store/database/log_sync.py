"""Puts SQLite's write-ahead log on the disk, once for all the writes that are waiting.

`synchronous = FULL` would sync the same file, but once for each write, and hold up the next.
"""

import asyncio
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bot.store.errors import StoreError

GAP_SECONDS = 0.02  # From one sync to the next once they are being shared, so that more are.


class LogSync:
    def __init__(self, database: Path) -> None:
        self._path = Path(f"{database.resolve()}-wal")
        # SQLite keeps no lock on this file, so closing it again cannot release one.
        self._file = os.open(self._path, os.O_RDWR | getattr(os, "O_BINARY", 0))
        self._thread = ThreadPoolExecutor(1, "sync")
        self._unsynced = False
        self._latest: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._latest.set_result(None)
        self._idle = self._latest
        self._waiting_to_start = False
        self._began = 0.0
        self._shared = False  # Whether the latest sync served more than one caller.
        self._callers = 0  # Since the latest sync began.

    def note_write(self) -> None:
        self._unsynced = True

    def synced(self) -> asyncio.Future[None]:
        self._callers += self._unsynced
        if self._unsynced and not self._waiting_to_start:
            if self._latest.done() and not self._shared:
                self._latest = self._start()
            else:
                self._waiting_to_start = True
                self._latest = asyncio.create_task(self._sync_after(self._latest))
        # A caller that is cancelled must not cancel the others' sync.
        return self._idle if self._latest.done() else asyncio.shield(self._latest)

    async def close(self) -> None:
        await asyncio.wait([self._latest])
        self._thread.shutdown()
        os.close(self._file)

    async def _sync_after(self, earlier: asyncio.Future[None]) -> None:
        if not earlier.done():
            await asyncio.wait([earlier])
        if self._shared:
            await asyncio.sleep(self._began + GAP_SECONDS - time.monotonic())
        await self._start()

    def _start(self) -> asyncio.Future[None]:
        self._began, self._shared, self._callers = time.monotonic(), self._callers > 1, 0
        self._unsynced = self._waiting_to_start = False
        return asyncio.get_running_loop().run_in_executor(self._thread, self._flush)

    def _flush(self) -> None:
        try:
            flush(self._file)
        except OSError as error:
            self._unsynced = (
                True  # Those writes are still not safe, so the next caller tries again.
            )
            raise StoreError(
                f"cannot sync {self._path}: {error.strerror}; check the disk and its free space"
            ) from error


def flush(file: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        fcntl.fcntl(file, fcntl.F_FULLFSYNC)  # There, fsync stops at the drive's cache.
    else:
        getattr(os, "fdatasync", os.fsync)(file)
