"""What the operator can set, read from the environment and from `.env`."""

import math
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from bot.hosting import env_file, new_database
from bot.hosting.settings_typos import DATABASE, TOKEN, Mistake, misnamed
from bot.model.shards import NO_SHARDS, Shards
from bot.store.address import Address, Location
from bot.store.maintenance.backups import default_folder

ENV_FILE = Path(".env")
EVERY_ADDRESS = "0.0.0.0"
POST_RATE = 15  # A post is at most two requests, and Discord allows a bot 50 a second.


class SettingsError(Exception):
    """A setting cannot be used. The message is one line that names it."""


@dataclass(frozen=True)
class Settings:
    token: str | None = field(default=None, repr=False)
    database: Location = Path("threepeaks.db")
    shards: Shards | None = None  # None: all of them, as many as Discord advises.
    api_url: str = "https://discord.com/api/v10"
    gateway_url: str | None = None  # None: wherever the API says.
    press_rate: float = 10
    post_rate: int = POST_RATE
    backup_folder: Path | None = None  # None: `backups`, beside the database.
    backup_days: int = 7
    monitor_host: str = "127.0.0.1"
    monitor_port: int | None = None
    web_host: str = "127.0.0.1"
    web_port: int | None = None
    web_url: str | None = None  # Where players reach that port.
    client_secret: str | None = field(default=None, repr=False)
    log_level: str = "info"
    log_format: str = "text"
    warnings: tuple[str, ...] = field(default=(), compare=False)  # Slips that do no harm yet.

    def backups_of(self, file: Path) -> Path:
        return self.backup_folder or default_folder(file)


def _token(text: str) -> str:
    token = text.removeprefix("Bot ").strip()
    if re.search(r"^[<\[{(`'\"=]|[>\]})`'\";,]$", token):
        raise ValueError("the token alone, with no brackets, quotes or punctuation around it")
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise ValueError("the token alone, as copied from the developer portal's Bot page")
    return token


def _secret(text: str) -> str:
    if not (text.isascii() and text.isprintable()) or " " in text:
        raise ValueError("the secret alone, as copied from the developer portal's OAuth2 page")
    return text


def _path(text: str) -> Path:
    path = Path(os.path.expanduser(text))  # noqa: PTH111 - Path's own raises on an unknown user.
    if os.path.exists(path):  # noqa: PTH110 - Path's own raises on a folder that is not ours.
        return path
    # Each of these would make a new file with an odd name, far from the one that was meant.
    if re.search(r"[\x00-\x1f]" if os.name == "nt" else r"[\x00-\x1f\\]", text):
        raise ValueError(r"a path with / between folders (in double quotes, \t means a tab)")
    if re.search(r"\$[\w{(]|\{\{|%\w+%|^[A-Z_]+_UR[LI]$", text):
        raise ValueError("written out in full (only .env fills in a variable, written as ${NAME})")
    if re.search(r"(^|\s)#", text):
        raise ValueError("a path alone, with no # comment after it")
    if re.search(r"(?i)^(:memory:|none|null|undefined|postgres(ql)?)$|^(file|sqlite3?):", text):
        raise ValueError("a plain path, such as threepeaks.db, or a whole postgresql:// address")
    if re.search(r"""[<>"“”‘’`]|^['=]|[';,]$""", text):
        raise ValueError("a path alone, with no brackets, odd quotes or punctuation around it")
    return path


def _database(text: str) -> Location:
    """Whatever looks like an address is held to be one, or a file would be named after it."""
    return Address(text) if re.search(r"(?i)://|^\W*postgres\w*:|password=", text) else _path(text)


def _shards(text: str) -> Shards:
    if text.lower() == "none":
        return NO_SHARDS
    if match := re.fullmatch(r"([0-9]{1,5})(?:-([0-9]{1,5}))?/([0-9]{1,5})", text):
        first, last, total = int(match[1]), int(match[2] or match[1]), int(match[3])
        if first <= last < total:
            return Shards(range(first, last + 1), total)
    raise ValueError("shards counted from 0 and their total, such as 0/2 or 0-3/8, or else none")


def _url(*schemes: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        try:
            parts = urlsplit(text)
            usable = parts.scheme in schemes and parts.hostname and parts.port != 0
        except ValueError:
            usable = False
        if not usable:
            raise ValueError(f"an address that starts with {'://, or '.join(schemes)}://")
        return text.rstrip("/")

    return read


def _public_url(text: str) -> str:
    """A link button is made of it, so Discord has to take it too."""
    address = _url("https", "http")(text)
    if len(address) > 400 or not address.isprintable() or set(address) & set("?#@\\ "):
        raise ValueError("a plain address, such as https://peaks.example.com")
    return address


def _positive(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not 0 < number < math.inf:
        raise ValueError("a number above 0")
    return number


def _whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 10 and least <= int(text) <= most):
            raise ValueError(f"a whole number from {least} to {most}")
        return int(text)

    return read


def _choice(*choices: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if text.lower() not in choices:
            raise ValueError(f"one of {', '.join(choices)}")
        return text.lower()

    return read


# Each variable's field, and a reader that raises ValueError saying what it should have been.
VARIABLES: dict[str, tuple[str, Callable[[str], Any]]] = {
    "DISCORD_TOKEN": ("token", _token),
    "THREEPEAKS_DB": ("database", _database),
    "THREEPEAKS_SHARDS": ("shards", _shards),
    "THREEPEAKS_API_URL": ("api_url", _url("https", "http")),
    "THREEPEAKS_GATEWAY_URL": ("gateway_url", _url("wss", "ws")),
    "THREEPEAKS_PRESS_RATE": ("press_rate", _positive),
    "THREEPEAKS_POST_RATE": ("post_rate", _whole(1, 1000)),
    "THREEPEAKS_BACKUP_DIR": ("backup_folder", _path),
    "THREEPEAKS_BACKUP_DAYS": ("backup_days", _whole(0, 3650)),
    "THREEPEAKS_MONITOR_HOST": ("monitor_host", str),
    "THREEPEAKS_MONITOR_PORT": ("monitor_port", _whole(1, 65535)),
    "THREEPEAKS_WEB_HOST": ("web_host", str),
    "THREEPEAKS_WEB_PORT": ("web_port", _whole(1, 65535)),
    "THREEPEAKS_WEB_URL": ("web_url", _public_url),
    "DISCORD_CLIENT_SECRET": ("client_secret", _secret),
    "THREEPEAKS_LOG_LEVEL": ("log_level", _choice("debug", "info", "warning", "error")),
    "THREEPEAKS_LOG_FORMAT": ("log_format", _choice("text", "json")),
}


def load_settings(
    environment: Mapping[str, str] = os.environ, file: Path = ENV_FILE, *, needs_token: bool = True
) -> Settings:
    """The environment wins over the file, and an empty value counts as none.

    A slip is refused if it leaves no token or would lead to a new database. Any other is only a
    warning, so that a host whose bot runs today is not stopped by a line that never counted.
    """
    try:
        written = env_file.read(file, VARIABLES)
    except env_file.UnreadableError as error:
        raise SettingsError(str(error)) from None
    given = {}
    for name in VARIABLES:
        if text := _unquoted(environment.get(name, "")):
            given[name] = _value(name, text, "")
        elif text := _unquoted(written.values.get(name) or ""):
            given[name] = _value(name, text, f"{written.places[name]}: ")
    settings = Settings(**{VARIABLES[name][0]: value for name, value in given.items()})

    if settings.web_url and not settings.web_port and (port := environment.get("PORT", "").strip()):
        # A platform names the port, and comes to it from outside the container.
        host = given.get("THREEPEAKS_WEB_HOST", EVERY_ADDRESS)
        settings = replace(settings, web_port=_platform_port(port), web_host=host)

    strangers = sorted(environment.keys() - VARIABLES.keys())
    mistakes = written.mistakes.copy()
    mistakes += filter(None, (misnamed(n, environment[n], VARIABLES) for n in strangers))
    if not settings.token:
        mistakes += env_file.misplaced_tokens(file)
    at_stake = {
        TOKEN: needs_token and not settings.token,
        DATABASE: isinstance(settings.database, Path) and not os.path.exists(settings.database),  # noqa: PTH110
    }
    for mistake in mistakes:
        if any(at_stake.get(name) for name in _lost(mistake, given, environment)):
            raise SettingsError(mistake.message)
    makes_default = DATABASE not in given and at_stake[DATABASE] and not at_stake[TOKEN]
    if makes_default and (objection := new_database.objection({**written.values, **environment})):
        raise SettingsError(objection)
    _require_agreement(settings)
    return replace(settings, warnings=tuple(mistake.message for mistake in mistakes))


def _platform_port(text: str) -> int:
    try:
        return _whole(1, 65535)(text)
    except ValueError as wanted:
        raise SettingsError(f"PORT must be {wanted}, or else set THREEPEAKS_WEB_PORT.") from None


def _require_agreement(settings: Settings) -> None:
    if bool(settings.web_port) != bool(settings.web_url):
        raise SettingsError("Set both THREEPEAKS_WEB_PORT and THREEPEAKS_WEB_URL, or neither.")
    if settings.shards and not settings.shards.are_all and isinstance(settings.database, Path):
        raise SettingsError(
            "THREEPEAKS_SHARDS leaves shards to other processes, and they cannot share a SQLite"
            " file. Set THREEPEAKS_DB to a postgresql:// address."
        )
    if settings.shards == NO_SHARDS and not settings.web_port:
        raise SettingsError(
            "THREEPEAKS_SHARDS=none serves only the live table, so set THREEPEAKS_WEB_PORT and"
            " THREEPEAKS_WEB_URL."
        )


def _lost(mistake: Mistake, given: Mapping[str, Any], environment: Mapping[str, str]) -> list[str]:
    """Returns the settings that it may have been meant to give, and that nothing else gives."""
    sound = environment if mistake.spoils else given
    return [name for name in mistake.may_hide if not sound.get(name)]


def _value(name: str, text: str, place: str) -> Any:
    try:
        return VARIABLES[name][1](text)
    except ValueError as wanted:
        # An address may hold a password, and anything long may be a token on the wrong line.
        secret = name.endswith(("_TOKEN", "_SECRET", "_URL")) or len(text) > 24
        found = "" if secret or re.search("(?i)[:@]|password", text) else f", not {text!r}"
        raise SettingsError(f"{place}{name} must be {wanted}{found}.") from None


def _unquoted(text: str) -> str:
    """`docker run --env-file` and Windows' `set` pass quotes on as part of the value."""
    text = text.strip()
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"" else text
