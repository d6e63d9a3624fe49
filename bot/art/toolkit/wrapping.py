"""Breaking a label into lines."""

import re
from collections.abc import Callable

_JAPANESE = "\u3001-\u30ff\u4e00-\u9fff\uff01-\uff5e"
_NEVER_FIRST = "、。，．・：；？！ー々」』）ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
_KATAKANA = "\u30a1-\u30fa\u30fc"
# After a space or hyphen, or before a Japanese character unless it is inside a word of katakana.
_BREAK = re.compile(
    rf"(?<=[ -])|(?<![「『（\d])(?=[{_JAPANESE}])(?![{_NEVER_FIRST}])"
    rf"(?!(?<=[{_KATAKANA}])[{_KATAKANA}])"
)


def wrap(text: str, fits: Callable[[str], bool]) -> tuple[str, ...]:
    """Uses as few lines as will do. A word that is too long gets a line of its own, unbroken."""
    if fits(text):
        return (text,)
    lines = [""]
    for word in _BREAK.split(text):
        if lines[-1] and word and not fits((lines[-1] + word).rstrip(" ")):
            lines.append("")
        lines[-1] += word
    return tuple(line.rstrip(" ") for line in lines)
