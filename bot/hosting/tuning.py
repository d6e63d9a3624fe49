"""Settings of the interpreter that suit a long-running bot with a few busy threads."""

import asyncio
import ctypes
import gc
import os
import platform
import sys
from contextlib import suppress

_M_ARENA_MAX = -8  # From glibc's malloc.h.
_GIVING_WAY = 10
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def tune() -> None:
    """Call before any thread starts."""
    # A press makes hundreds of short-lived objects, so the default would collect during most.
    gc.freeze()
    gc.set_threshold(30_000)
    # Otherwise each thread keeps, for good, as much memory as its largest picture took.
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def hand_back_memory() -> None:
    """A small hosting plan counts as used whatever is not handed back to the system."""
    gc.collect(1)  # A sent file stays in a cycle, and a quiet bot seldom collects by itself.
    if _GLIBC:
        _GLIBC.malloc_trim(0)


def give_way() -> None:
    """Has this thread yield the processor to presses. Only Linux ranks threads one by one."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(_GIVING_WAY)


def new_event_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


def allow_open_files(count: int) -> None:
    """Raises the limit as far as it can go. It is often 1,024, and each socket takes one."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if most == resource.RLIM_INFINITY else min(count, most)
        if now != resource.RLIM_INFINITY and now < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
