"""Names of classes and models that are too long for their place."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence

from metric_lectures.stage import Style

_WORD = re.compile(r"[A-Z]?[^\W_A-Z]+|[A-Z]+(?![a-z])")  # "XGBClassifier" is two.
_CUT = re.compile(r"[\s._,:/…-]*…[\s._,:/…-]*")  # With the separators that it leaves dangling.
_FEWEST_KEPT, _MOST_KEPT = 6, 80  # Characters.


def shortened(names: Sequence[str], style: Style, room: float) -> list[str]:
    """A long name loses the words that others have too, and then its middle. Any left alike are numbered."""
    users = Counter(word for name in names for word in set(_WORD.findall(name)))
    forms = [list(_ever_shorter(name, users)) for name in names]
    short = [_first_to_fit(own, style, room) for own in forms]
    return [
        name if short.count(name) == 1 else _first_to_fit([f"{form} ({place})" for form in own], style, room)
        for place, (name, own) in enumerate(zip(short, forms, strict=True), 1)
    ]


def _ever_shorter(name: str, users: Counter[str]) -> Iterator[str]:
    yield (text := name)
    words = sorted(_WORD.finditer(name), key=lambda word: (users[word[0]], word.start()), reverse=True)
    for word in words[:-1]:
        if users[word[0]] > 1:
            name = name[: word.start()] + "…" * len(word[0]) + name[word.end() :]
            yield (text := _CUT.sub("…", name))
    for kept in range(min(len(text) - 2, _MOST_KEPT), _FEWEST_KEPT - 1, -1):
        yield _CUT.sub("…", f"{text[: kept // 2]}…{text[kept // 2 - kept :]}")


def _first_to_fit(texts: list[str], style: Style, room: float) -> str:
    """The first text that fits, or else the last. Typesetting is slow, so this searches by halves."""
    if style.width(texts[0]) <= room:
        return texts[0]
    return texts[bisect_left(texts, True, hi=len(texts) - 1, key=lambda text: style.width(text) <= room)]
