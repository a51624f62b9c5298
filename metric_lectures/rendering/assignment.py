"""What a task is given. A task is a function of an `Assignment` that a worker runs.

The parent process imports tasks to name them, so a task imports Manim only once it is called.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from metric_lectures.model.chapter_list import ChapterEntry
from metric_lectures.model.edition import Edition
from metric_lectures.model.layers import Key

if TYPE_CHECKING:
    from metric_lectures.narration.narrator import Narrator
    from metric_lectures.rendering.tasks import Rendered
    from metric_lectures.stage.context import ChapterContext, Observer
    from metric_lectures.stage.timing.chapter import Chapter


@dataclass(frozen=True)
class Assignment:
    """`folder` is empty, and the task's alone. `tell` sends the parent news, such as a count of frames.

    `used_words` gathers the keys that the chapter asks its catalogue for.
    `earlier` is the task's latest cached result for this chapter that differs only in its narration.
    """

    edition: Edition
    chapter: ChapterEntry
    folder: Path
    tell: Callable[[Any], None]
    used_words: set[Key] = field(default_factory=set)
    earlier: Rendered | None = None

    def context(self, narrator: Narrator | None = None, observer: Observer | None = None) -> ChapterContext:
        from metric_lectures.stage.context import ChapterContext

        context = ChapterContext.of(self.edition, self.chapter, narrator, observer)
        return replace(context, catalogue=replace(context.catalogue, used=self.used_words))

    def dry_run(self, context: ChapterContext | None = None) -> Chapter:
        from metric_lectures.rendering.dry_run import dry_run

        return dry_run(self.chapter.file, context or self.context(), self.edition.quality)
