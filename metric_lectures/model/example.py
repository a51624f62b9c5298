"""A teacher's own few cases, about which a lecture is told in place of its own."""

from __future__ import annotations

from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any

EXAMPLE_WORDS = "example.toml"  # A lecture that has this file takes an example.
FEWEST_CASES, MOST_CASES = 6, 16


@dataclass(frozen=True)
class Example:
    """The cases run from the lowest score to the highest.

    `found` are the nouns that the file suggests, which a story's own replace. `chosen` are the story settings
    that options gave, and those replace all others. With `is_named_by_story`, the story names this file.
    """

    path: Path
    scores: tuple[float, ...]
    truths: tuple[bool, ...]
    found: dict[str, str] = field(default_factory=dict, compare=False)
    chosen: dict[str, Any] = field(default_factory=dict, compare=False)
    is_named_by_story: bool = False

    @property
    def settings(self) -> dict[str, Any]:
        """The cases as entries of a `[story]` table. The lecture's own hidden values do not suit them."""
        return {"scores": [*self.scores], "truths": [*self.truths], "cases": len(self.scores), "hidden": None}

    @property
    def digest(self) -> str:
        return sha256(
            repr((self.settings, self.found, self.chosen, self.is_named_by_story)).encode()
        ).hexdigest()
