"""Builds with setuptools, and fetches a C compiler where a Linux machine has none."""

import os
import shlex
import shutil
import sys
import sysconfig
from pathlib import Path

from setuptools import build_meta
from setuptools.build_meta import *  # noqa: F403 - The hooks that are not replaced below.

NO_HEADERS = """\
Three Peaks cannot be built, because this Python has no header files (Python.h).
Install them with `sudo apt install python3-dev` or `sudo dnf install python3-devel`.
Or use uv, which brings a whole Python: the README says how."""


def _needs_compiler() -> bool:
    usual = shlex.split(sysconfig.get_config_var("CC") or "cc")[0]
    return sys.platform == "linux" and "CC" not in os.environ and not shutil.which(usual)


def _requirements() -> list[str]:
    if not Path(sysconfig.get_path("include"), "Python.h").exists():
        sys.exit(NO_HEADERS)
    return ["ziglang>=0.13,<0.17"] if _borrows_compiler else []


def get_requires_for_build_wheel(config_settings: dict[str, str] | None = None) -> list[str]:
    return _requirements() + build_meta.get_requires_for_build_wheel(config_settings)


def get_requires_for_build_editable(config_settings: dict[str, str] | None = None) -> list[str]:
    return _requirements() + build_meta.get_requires_for_build_editable(config_settings)


# Each hook runs in a process of its own, so each comes through here.
if _borrows_compiler := _needs_compiler():
    os.environ["CC"] = shlex.join([sys.executable, "-m", "ziglang", "cc"])
    # Python's own command for linking has flags that zig refuses.
    os.environ["LDSHARED"] = f"{os.environ['CC']} -shared"
