"""Reads `.env`, noting each line that will not do what its writer meant, and saves its token."""

import io
import os
import re
import tempfile
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import webencodings
from dotenv import dotenv_values
from dotenv.parser import Binding, parse_stream

from bot.hosting.settings_typos import DATABASE, PREFIX, TOKEN, TOKEN_SHAPE, Mistake, misnamed

_OTHER_NAMES = ("*.env", ".env?*", "*.env.txt", "env", "env.txt")
_LARGEST = 2**16  # Of a file with another name that is still worth a look.
_ANOTHER_SETTING = re.compile(r"(DISCORD|THREEPEAKS)_[A-Z_]+\s*=")


class UnreadableError(Exception):
    """The file cannot be read as text. The message is one line."""


@dataclass
class EnvFile:
    values: dict[str, str | None] = field(default_factory=dict)
    places: dict[str, str] = field(default_factory=dict)  # Such as ".env, line 3".
    mistakes: list[Mistake] = field(default_factory=list)


def read(file: Path, known: Collection[str]) -> EnvFile:
    """The last line for a name wins, except that an empty one never takes the token away."""
    found = EnvFile()
    if not file.is_file():
        if os.path.lexists(file) and not (file / "pyvenv.cfg").exists():
            message = f"{file} is a folder or a broken link, not a file."
            found.mistakes.append(Mistake(message, [TOKEN]))
        return found
    sound: list[Binding] = []
    for place, line in _lines(file):
        if mistake := _malformed(line, place):
            found.mistakes.append(mistake)
            continue
        name, value = line.key or "", line.value or ""
        earlier = {each.key: each.value for each in sound}
        if name not in known:
            found.mistakes.extend(filter(None, [misnamed(name, value, known, place)]))
        elif earlier.get(name) and not value:
            if name == TOKEN:
                continue
            message = f"{place}: this empties {name}, which an earlier line sets. Keep only one."
            found.mistakes.append(Mistake(message, [name]))
        else:
            for used in re.findall(r"\$\{(\w+)\}", value):
                if used not in earlier and used not in os.environ:
                    message = f"{place}: {name} uses a ${{variable}} that is not set."
                    found.mistakes.append(Mistake(message, [name], spoils=True))
        found.places[name] = place
        sound.append(line)
    text = "\n".join(line.original.string for line in sound)
    found.values = dotenv_values(stream=io.StringIO(text))
    return found


def misplaced_tokens(file: Path) -> Iterator[Mistake]:
    """Files beside this one, such as `config.env` or `.env.txt`, that hold a token."""
    others = {other for pattern in _OTHER_NAMES for other in file.parent.glob(pattern)}
    for other in sorted(others - {file}):
        try:
            lines = _lines(other) if other.is_file() and other.stat().st_size < _LARGEST else []
        except (OSError, UnreadableError):
            continue
        for place, line in lines:
            if (line.key == TOKEN and line.value) or TOKEN_SHAPE.search(line.original.string):
                message = f"{place}: a token is here, but only a file named {file.name} is read."
                yield Mistake(message, [TOKEN])
                break


def save_token(file: Path, token: str) -> None:
    """Replaces the file in one step, with one that only its owner can read."""
    earlier = [*parse_stream(io.StringIO(_text(file) if file.exists() else "", newline=None))]
    for line in earlier:
        if line.key == TOKEN and re.search("[=\n]", line.value or ""):
            raise UnreadableError(
                f"{file}, line {line.original.line}: another setting has run into the token's line."
                " Give each its own line, and close any quote."
            )
    # The token goes first, where a quote left open further down cannot swallow it.
    lines = [f"{TOKEN}={token}\n", *(each.original.string for each in earlier if each.key != TOKEN)]
    target = file.resolve()
    with tempfile.NamedTemporaryFile(
        "w", encoding="utf-8", dir=target.parent, prefix=f"{file.name}.", delete=False
    ) as new:
        new.writelines(lines)
    Path(new.name).replace(target)


def _text(file: Path) -> str:
    try:
        # A byte-order mark overrides UTF-8, as in the UTF-16 that PowerShell's `>` writes.
        text, _ = webencodings.decode(file.read_bytes(), "utf-8")
    except OSError as error:
        raise UnreadableError(f"Cannot read {file}: {error.strerror}.") from None
    if (at := text.find("\N{REPLACEMENT CHARACTER}")) >= 0:
        number = text.count("\n", 0, at) + 1
        raise UnreadableError(
            f"{file}, line {number}: this is in another encoding. Save the whole file as UTF-8."
        )
    return text


def _lines(file: Path) -> list[tuple[str, Binding]]:
    """Returns all but comments and blank lines, each with its place."""
    lines = []
    for line in parse_stream(io.StringIO(_text(file), newline=None)):
        written = line.original.string
        blank_lines = written.removesuffix(written.lstrip()).count("\n")
        if (line.key or line.error or "\0" in written) and written.strip("\0\n"):
            lines.append((f"{file}, line {line.original.line + blank_lines}", line))
    return lines


def _malformed(line: Binding, place: str) -> Mistake | None:
    written = line.original.string.strip()
    if "\0" in written:
        fault = "this is in UTF-16, as PowerShell's >> writes. Type it again in an editor, as UTF-8"
    elif re.fullmatch(r"""(["'])[^"']*=.*\1""", written) and line.key not in (TOKEN, DATABASE):
        fault = "the whole line is in quotes. Remove them"
    elif TOKEN_SHAPE.fullmatch(written.strip("\"'")):
        fault = f"the token needs its name. Put {TOKEN}= before it"
    elif line.value is None and "=" in written and " " not in written.partition("=")[0].strip():
        fault = "a quote is not closed, or something follows it"
    elif line.value is None:
        fault = f"this is not a name, = and a value, as in {TOKEN}=your-token"
    elif _ANOTHER_SETTING.search(line.value):
        fault = "two settings have run together. Give each its own line, and close any quote"
    else:
        return None
    about_us = PREFIX in written.replace("\0", "").upper() or not written.isascii()
    return Mistake(f"{place}: {fault}.", [TOKEN, DATABASE] if about_us else [TOKEN])
