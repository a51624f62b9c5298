"""What a beat says, and the places in it that a scene can name."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from metric_lectures.support.errors import LectureError


def without_spaces(text: str) -> str:
    """The text without its spaces. Positions count these characters, so breaking lines does not move them."""
    return "".join(unicodedata.normalize("NFC", text).split())


class Place(NamedTuple):
    sentence: int
    position: int  # How many of the sentence's characters, without its spaces, come before it.


@dataclass(frozen=True)
class Wording:
    """`source` names the catalogue and the key. `marks` are in the order of the text."""

    source: str
    sentences: tuple[str, ...]
    marks: Mapping[str, Place] = field(default_factory=dict)

    def missing(self, mark: str) -> LectureError:
        others = f" Its marks are: {', '.join(self.marks)}." if self.marks else ""
        return LectureError(
            f"{self.source} has no mark {{@{mark}}}. Write it before the word to wait for.{others}"
        )
