"""The picture sizes and frame rates that `--quality` offers."""

from __future__ import annotations

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Quality:
    name: str
    width: int
    height: int
    fps: int

    def oriented(self, portrait: bool) -> Quality:
        """The same quality, with its width and height swapped if that makes it portrait or landscape."""
        if portrait == (self.height > self.width):
            return self
        return replace(self, width=self.height, height=self.width)


QUALITIES = {
    quality.name: quality
    for quality in (
        Quality("draft", 854, 480, 15),
        Quality("720p", 1280, 720, 30),
        Quality("1080p", 1920, 1080, 30),
        Quality("1080p60", 1920, 1080, 60),
        Quality("4k", 3840, 2160, 30),
    )
}
