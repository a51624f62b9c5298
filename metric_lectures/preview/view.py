"""What the page shows, and the feed that sends it each new view."""

import threading
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any


@dataclass(frozen=True)
class Shot:
    """A key frame, or a beat's last picture. `beat` is the one that leads up to it, if any."""

    kind: str  # "beat" or "keyframe".
    id: str
    text: str
    beat: str | None
    picture: str  # Its name among the feed's pictures.


@dataclass(frozen=True)
class PageView:
    """`outdated` has the indices of the shots that are left from an earlier drawing."""

    chapter: str
    lang: str
    title: str = ""
    chapters: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()
    drawing: int = 0
    is_busy: bool = True
    shots: tuple[Shot, ...] = ()
    outdated: frozenset[int] = frozenset()
    mistake: str | None = None


@dataclass
class ViewFeed:
    view: PageView
    pictures: dict[str, bytes] = field(default_factory=dict)
    _changed: threading.Condition = field(default_factory=threading.Condition)

    def change(self, **changes: Any) -> None:
        with self._changed:
            self.view = replace(self.view, **changes)
            self.pictures = {shot.picture: self.pictures[shot.picture] for shot in self.view.shots}
            self._changed.notify_all()

    def put(self, index: int, shot: Shot, bitmap: bytes) -> None:
        with self._changed:
            shots, outdated = self.view.shots, self.view.outdated
            self.pictures[shot.picture] = bitmap
            self.change(shots=(*shots[:index], shot, *shots[index + 1 :]), outdated=outdated - {index})

    def views(self, at_least_every: float) -> Iterator[PageView]:
        """The present view, and then each later one. A slow reader skips to the latest."""
        while True:
            yield (seen := self.view)
            with self._changed:
                if self.view is seen:
                    self._changed.wait(at_least_every)
