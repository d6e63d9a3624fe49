"""Turns an address that psql accepts into one that asyncpg does."""

import logging
import math
import ssl
from functools import cache
from typing import Any
from urllib.parse import parse_qsl, quote, urlencode

from bot.store.address import Address
from bot.store.errors import StoreError

CONNECT_SECONDS = 10
# These are libpq's options that asyncpg lacks. Security does not rest on the first kind.
_TUNING = {
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
    *("tcp_user_timeout", "sslcompression", "sslsni", "load_balance_hosts", "client_encoding"),
    *("fallback_application_name", "min_protocol_version", "max_protocol_version"),
}
# Each of the second kind has the values that ask for nothing more than we do anyway.
_SECURITY = {
    "channel_binding": ("disable", "prefer"),
    "gssencmode": ("disable", "prefer"),
    "gssdelegation": ("0",),
    "sslcertmode": ("allow",),
    **dict.fromkeys(("require_auth", "requirepeer", "requiressl", "sslcrldir", "hostaddr"), ()),
}

log = logging.getLogger(__name__)


@cache
def arguments(address: Address) -> dict[str, Any]:
    """Returns the arguments for asyncpg's `connect`, and logs once what it does differently."""
    start, _, query = address.url.partition("?")
    # Strictly, or a mistyped `sslmode` would be dropped. As in libpq, a plus sign is no space.
    options = dict(parse_qsl(query.replace("+", "%2B"), strict_parsing=True))
    found: dict[str, Any] = {"timeout": _seconds(address, options.pop("connect_timeout", None))}
    if options.get("channel_binding") == "require":
        del options["channel_binding"]
        options["sslmode"] = "verify-full"
        options.setdefault("sslrootcert", "system")
        log.warning(
            "The database driver cannot do channel_binding=require. To guard against the same"
            " impostors, the server's certificate and name are verified in full instead."
        )
    if options.get("sslrootcert") == "system":
        found["ssl"] = _system_trust(address, options)
    for name in [*options]:
        if name in _TUNING:
            log.warning("The database address's option %s is not supported, and is ignored.", name)
        elif name not in _SECURITY:
            continue
        elif options[name] not in _SECURITY[name]:
            raise _unsupported(address, name)
        del options[name]
    options.setdefault("application_name", "threepeaks")
    return found | {"dsn": f"{start}?{urlencode(options, quote_via=quote)}"}


def _seconds(address: Address, text: str | None) -> float:
    if text is None:
        return CONNECT_SECONDS
    if not text.isdecimal():
        raise StoreError(f"Cannot use {address}: connect_timeout must be a number of seconds.")
    return int(text) or math.inf


def _system_trust(address: Address, options: dict[str, str]) -> ssl.SSLContext:
    """asyncpg reads no other TLS option once it has been given a context."""
    for name in options:
        if name.startswith("ssl") and name not in {"sslmode", "sslrootcert", "sslnegotiation"} | (
            _TUNING | _SECURITY.keys()
        ):
            raise _unsupported(address, f"{name} without a file in sslrootcert")
    del options["sslrootcert"]
    options["sslmode"] = "verify-full"
    return ssl.create_default_context()


def _unsupported(address: Address, option: str) -> StoreError:
    return StoreError(
        f"Cannot use {address}: its option {option} is not supported. It bears on security, so it"
        " is not ignored. Remove it if you can do without it."
    )
