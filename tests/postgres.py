"""Runs tests on a PostgreSQL of their own: `python -m tests.postgres [pytest's arguments]`."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

# Those that use a database.
TESTS = [
    *("tests/bot/store", "tests/bot/play", "tests/bot/chat", "tests/bot/hosting"),
    *("tests/web/server", "tests/process/postgres"),
]


def pytest_command(arguments):
    """Options keep the selection, and paths replace it."""
    return [
        *(sys.executable, "-m", "pytest", "--ignore=tests/bot/play/shared/calendar"),
        f"--override-ini=testpaths={' '.join(TESTS)}",
        *(arguments or ["--numprocesses=auto"]),
    ]


def programs():
    """The folder of PostgreSQL's programs, which Debian keeps off the PATH, or None."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return found and Path(found).resolve().parent


class Cluster:
    """`with Cluster() as cluster`: in a temporary folder, on a free port of the loopback."""

    def __init__(self, **settings):
        self.password = secrets.token_hex(12)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"postgresql://peaks:{self.password}@127.0.0.1:{self.port}/postgres"
        own = {"port": self.port, "listen_addresses": "127.0.0.1", "unix_socket_directories": ""}
        self._settings = own | settings
        self._user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="postgres-"))
        (self._folder / "password").write_text(self.password)
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run(
            *("initdb", "--no-sync", "--encoding=UTF8", "--locale=C", "--username=peaks"),
            *("--auth=scram-sha-256", "--pwfile=password"),
        )
        self.start()
        return self

    def __exit__(self, *_):
        if (self._folder / "data" / "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self._folder)

    @property
    def pid(self):
        return int((self._folder / "data" / "postmaster.pid").read_text().split()[0])

    def start(self):
        options = " ".join(f"-c {name}={value}" for name, value in self._settings.items())
        self._run("pg_ctl", "start", "--wait", "--log=log", "--options", options)

    def crash(self):
        """With no checkpoint, so that the next start has to recover."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def _run(self, program, *words):
        subprocess.run(
            [programs() / program, "--pgdata=data", *words],
            cwd=self._folder,
            user=self._user,
            stdout=subprocess.DEVNULL,
            check=True,
        )


if __name__ == "__main__":
    if not programs():
        sys.exit("PostgreSQL is not installed.")
    with Cluster(fsync="off") as cluster:
        command = pytest_command(sys.argv[1:])
        status = subprocess.call(command, env=os.environ | {"TEST_POSTGRES": cluster.url})
    sys.exit(status)
