"""What a check finds."""

from dataclasses import dataclass, field
from enum import StrEnum

from metric_lectures.model.layers import Key
from metric_lectures.model.timeline import clock


class Rule(StrEnum):
    FRAME = "outside-frame"
    BAND = "subtitle-band"
    MARGIN = "margin"
    COVERED = "under-controls"
    OVERLAP = "overlap"
    SMALL = "small-text"
    CUT = "cut-text"
    GLYPH = "missing-glyph"
    CROSSED = "crossed-text"
    EMPTY = "empty-stage"
    PAYOFF = "short-payoff"
    OVERRUN = "overrun"
    STILL = "still"
    LONG = "long-short"
    HOOK = "late-hook"
    REPEATED_BEAT = "repeated-beat"
    MISSING_KEY = "missing-key"
    UNUSED_KEY = "unused-key"
    UNUSED_VALUE = "unused-value"
    PLACEHOLDERS = "unequal-placeholders"
    SENTENCES = "unequal-sentences"
    MISSING_CUE = "missing-cue"
    CUE_ORDER = "cue-order"
    UNUSED_CUE = "unused-cue"
    UNKNOWN_PART = "unknown-part"
    MALFORMED = "malformed"
    CRASH = "crash"


@dataclass(frozen=True)
class Fault:
    """`place` is `chapter/beat`, or a file's name. `seconds` count from the start of the chapter."""

    rule: Rule
    place: str
    detail: str
    seconds: float | None = None

    def __str__(self) -> str:
        when = "" if self.seconds is None else f" at {clock(self.seconds)}"
        return f"{self.place}{when} [{self.rule}] {self.detail}"


@dataclass(frozen=True)
class Panel:
    """A beat on the storyboard, with its last picture as a PNG."""

    place: str
    line: str
    seconds: float
    picture: bytes


@dataclass
class ChapterFindings:
    """What one run of a chapter showed. `used` has the catalogue's keys that it read.

    `offered` has, for each line of the scene that fills texts, the values it gave and the keys it filled.
    """

    faults: list[Fault] = field(default_factory=list)
    panels: list[Panel] = field(default_factory=list)
    beats: int = 0
    used: set[Key] = field(default_factory=set)
    offered: dict[str, tuple[set[str], set[Key]]] = field(default_factory=dict)

    @property
    def crashed(self) -> bool:
        return any(fault.rule is Rule.CRASH for fault in self.faults)
