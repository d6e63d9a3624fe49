"""Where a database is: a SQLite file, or a PostgreSQL server."""

from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from typing import TypeAlias
from urllib.parse import unquote, urlsplit

from bot.store.errors import StoreError


@dataclass(frozen=True)
class Address:
    """A PostgreSQL database. It is never shown with its password."""

    url: str = field(repr=False)

    def __post_init__(self) -> None:
        try:
            parts = urlsplit(self.url)
            # With a stray @, / or #, a piece of the password would pass for the host or the name.
            sound = self.url.count("@") == parts.netloc.count("@") <= 1 and parts.port != 0
        except ValueError:
            sound = False
        # So would all of it, after a mistyped ? or an escaped colon.
        sound = sound and "=" not in unquote(str(self)) and ":" not in unquote(parts.username or "")
        if not (sound and self.url.startswith(("postgresql://", "postgres://"))):
            raise ValueError(
                "a file, or an address such as postgresql://USER:PASSWORD@HOST:5432/NAME, with any"
                " punctuation in the password percent-encoded, such as %40 for @ and %25 for %"
            )

    def __str__(self) -> str:
        parts = urlsplit(self.url)
        user = f"{parts.username}@" if parts.username else ""
        return f"postgresql://{user}{parts.netloc.rpartition('@')[2]}{parts.path}"


Location: TypeAlias = Path | Address


def require_driver() -> None:
    """Call before importing a module that speaks to PostgreSQL."""
    if not find_spec("asyncpg"):
        raise StoreError(
            "PostgreSQL needs the extra `postgres`: pip install '.[postgres]', or with uv,"
            " uv sync --extra postgres"
        )
