"""What chapters are made with. These names are the public surface; the modules behind them are not."""

from metric_lectures.palette import Role
from metric_lectures.stage.chapter import Chapter
from metric_lectures.stage.layout import Box, at, by
from metric_lectures.stage.production import words
from metric_lectures.stage.text import Formula, Label, Phrase
from metric_lectures.stage.theme import color

__all__ = ["Box", "Chapter", "Formula", "Label", "Phrase", "Role", "at", "by", "color", "words"]
