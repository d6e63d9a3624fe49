"""Where the campaign's data lies, and how a fault in it is reported."""

import re
from pathlib import Path

import webencodings

SHIPPED = Path(__file__).parents[1] / "data" / "campaign"


class StageError(ValueError):
    """A fault in the campaign's data. It reads `file:line: cause`, as editors expect."""

    def __init__(self, path: Path, line: int | None, cause: str) -> None:
        super().__init__(f"{path}: {cause}" if line is None else f"{path}:{line}: {cause}")


def read_lines(path: Path) -> list[str]:
    """Returns the file's lines without trailing space, however an editor has saved it."""
    try:
        text, _ = webencodings.decode(path.read_bytes(), "utf-8")
    except OSError as error:
        raise StageError(path, None, f"cannot be read: {error.strerror}") from None
    if unreadable := re.search("[\0\N{REPLACEMENT CHARACTER}]", text):
        line = text.count("\n", 0, unreadable.start()) + 1
        raise StageError(path, line, "this is in another encoding; save the file as UTF-8")
    return [line.rstrip() for line in text.replace("\N{NO-BREAK SPACE}", " ").splitlines()]
