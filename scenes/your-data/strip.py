"""The picture of the scores that every chapter shares."""

from manim import VGroup
from wording import class_name, score_name

from metric_lectures.stage import (
    Box,
    Label,
    Look,
    Role,
    Ruler,
    RulerAxis,
    ScorePicture,
    Spacing,
    at,
    dot,
    own_data,
    words,
)

STRIP = Box(150, 196, 1620, 236)
LARGE = Box(150, 150, 1620, 680)
HEADROOM = 120  # Over each class, for its name and its median.

_LEGEND_DROP = 82


class ScoreStrip(VGroup):
    """The marks, their axis, and a line that names the classes and the score."""

    def __init__(self, ruler: Ruler, box: Box = STRIP, headroom: float = 0) -> None:
        self.picture = ScorePicture(ruler, STRIP)
        self.layout = self.picture.seating.by_score(box, headroom)
        self.picture.arrange_as(self.layout)
        self.axis = RulerAxis(ruler, self.layout)
        y = box.bottom + _LEGEND_DROP
        self.notes = _muted(self._notes(ruler), box.right, y, box.width / 2)
        room = (box.width - self.notes.advance - 160) / 3
        self.legend, x = VGroup(), box.left
        for positive in (True, False):
            name = Label(class_name(positive), at(x + 32, y), size=28, align="left", max_width=room)
            self.legend.add(dot(at(x + 10, y), 10, solid=positive), name)
            x += name.advance + 68
        end = box.right - self.notes.advance - 10 * bool(self.notes.text)
        self.title = VGroup(_muted(score_name(), end, y, end - x), self.notes)
        super().__init__(self.picture, self.axis, self.legend, self.title)

    def _notes(self, ruler: Ruler) -> str:
        notes = [own_data().unit]
        if ruler.spacing in (Spacing.LOG, Spacing.RANK):
            notes.append(words(f"note__{ruler.spacing}"))
        if self.picture.seating.look is Look.BARS:
            notes.append(words("note__bars"))
        return f"({', '.join(filter(None, notes))})" if any(notes) else ""


def _muted(text: str, right: float, y: float, room: float) -> Label:
    return Label(text, at(right, y), size=28, ink=Role.MUTED, align="right", max_width=room)
