"""Collects the English from the code, the page and the campaign, and updates catalogues with it."""

import ast
import re
from collections.abc import Iterator
from copy import deepcopy
from io import BytesIO
from itertools import takewhile
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from bot.words import catalogues
from deals.campaign import ranges, stage

ROOT = Path(__file__).parents[2]

_TAG = "Translators:"
_TEXT_ARGUMENTS = {"_": 1, "N_": 1, "ngettext": 2, "pgettext": 2}
_MARKER = re.compile(r"\b(N?_|[np]gettext)\(")
_HEADER = "# Three Peaks. docs/languages.md says how to correct this file."
# Left out, so that a catalogue changes only when its words do.
_UNUSED_HEADERS = ("Report-", "POT-", "PO-", "Last-", "Language-Team", "Generated-")


def template() -> Catalog:
    """Returns every sentence, with its files and comments.

    Line numbers would change at every edit.
    """
    found = Catalog()
    for message in (*_in_code(), *_in_campaign()):
        found[message.id] = message
    for message in found:
        message.flags.discard("python-format")  # Babel's guess, on seeing a % sign.
    return found


def read(code: str) -> Catalog:
    """Returns an empty catalogue, if the language is new."""
    path = catalogues.source(code)
    if not path.exists():
        return Catalog(code, header_comment=_HEADER, project="Three Peaks", fuzzy=False)
    return read_po(BytesIO(path.read_bytes()), locale=code, abort_invalid=True)


def updated(code: str, english: Catalog) -> Catalog:
    """A sentence whose English has changed keeps its translation, marked as fuzzy."""
    catalogue = read(code)
    regional = catalogues.base_of(code) is not None
    catalogue.update(deepcopy(english), no_fuzzy_matching=regional)
    return catalogue


def write(code: str, catalogue: Catalog) -> None:
    if catalogues.base_of(code):
        for message in list(catalogue):
            if message.id and not any(forms(message)):
                catalogue.delete(message.id, message.context)
    catalogue.version = "1"
    text = BytesIO()
    write_po(text, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    header, gap, entries = text.getvalue().decode().partition("\n\n")
    kept = (line for line in header.splitlines() if not line[1:].startswith(_UNUSED_HEADERS))
    path = catalogues.source(code)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(("\n".join(kept) + gap + entries).rstrip().encode() + b"\n")


def forms(message: Message) -> tuple[str, ...]:
    """Returns the translation, or each of its plural forms."""
    text = message.string or ""
    return (text,) if isinstance(text, str) else tuple(text)


def _in_code() -> Iterator[Message]:
    for path in sorted((ROOT / "bot").rglob("*")):
        if path.suffix == ".py":
            yield from _in_python(path)
        elif path.suffix == ".js":
            for _line, text, comments, context in extract_from_file(
                "javascript",
                path,
                comment_tags=[_TAG],
                options={"parse_template_string": True},
                strip_comment_tags=True,
            ):
                yield _message(text, _name(path), " ".join(comments), context)


def _in_python(path: Path) -> Iterator[Message]:
    """Babel's own reader misses the calls inside f-strings before Python 3.12."""
    source = path.read_text(encoding="utf-8")
    if not _MARKER.search(source):
        return
    lines = source.splitlines()
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        function = ast.unparse(call.func).rpartition(".")[2]
        wanted = call.args[: _TEXT_ARGUMENTS.get(function, 0)]
        texts = [str(each.value) for each in wanted if isinstance(each, ast.Constant)]
        if not texts or len(texts) < len(wanted):
            continue
        above = takewhile(lambda line: line.lstrip()[:1] == "#", lines[call.lineno - 2 :: -1])
        comment = " ".join(line.strip("# ") for line in reversed(list(above))).partition(_TAG)[2]
        context = texts.pop(0) if function == "pgettext" else None
        text = tuple(texts) if function == "ngettext" else texts[0]
        yield _message(text, _name(path), comment.strip(), context)


def _name(path: Path) -> str:
    return path.relative_to(ROOT).as_posix()


def _in_campaign() -> Iterator[Message]:
    for each in ranges():
        atlas, file = "deals/campaign/atlas.py", f"deals/data/campaign/{each.slug}.txt"
        yield _message(each.name, atlas, "A mountain range.")
        yield _message(each.blurb, atlas, "Describes a range.")
        for drawn in map(stage, each.stage_numbers):
            yield _message(drawn.name, file, "A stage's name, of up to about 30 letters.")
            if drawn.lesson:
                yield _message(drawn.lesson, file, "A lesson, of up to about 100 letters.")


def _message(
    text: str | tuple[str, ...], file: str, comment: str, context: str | None = None
) -> Message:
    comments = [comment] if comment else []
    return Message(text, locations=[(file, 0)], auto_comments=comments, context=context)
