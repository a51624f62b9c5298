"""The kinds of value that options take. One parser serves the command line, Python and `[defaults]`."""

import math
import os
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any

from metric_lectures.model.palette import PALETTES
from metric_lectures.model.voice_choice import SILENT, voice_beside


@dataclass(frozen=True)
class Kind:
    """`metavar` stands for the value in `--help`."""

    metavar: str

    def parse(self, value: object, folder: Path) -> Any:
        """Check a typed word or a TOML value, or raise `ValueError`. A path counts from `folder`."""
        raise NotImplementedError


class String(Kind):
    def parse(self, value: object, folder: Path) -> Any:
        if not isinstance(value, str | Path):
            raise ValueError("give text in quotes.")
        return str(value)


class Name(String):
    """The name of a column, a class or a sheet, which may be written as a number."""

    def parse(self, value: object, folder: Path) -> str:
        return super().parse(str(value) if type(value) in (int, float) else value, folder)


@dataclass(frozen=True)
class ShortLine(String):
    """One line of text that is short enough to be shown."""

    longest: int

    def parse(self, value: object, folder: Path) -> str:
        text = " ".join(super().parse(value, folder).split())
        if not 0 < len(text) <= self.longest:
            raise ValueError(f"give 1 to {self.longest} characters.")
        if any(unicodedata.category(char) in ("Cc", "Cs") for char in text):
            raise ValueError("it holds a character that cannot be shown.")
        return text


class Choice(String):
    def __init__(self, choices: Collection[str]) -> None:
        super().__init__(f"[{'|'.join(choices)}]")
        self._choices = choices

    def parse(self, value: object, folder: Path) -> str:
        if (choice := super().parse(value, folder).lower()) not in self._choices:
            raise ValueError(f"{value!r} is not one of {', '.join(map(repr, self._choices))}.")
        return choice


class Switch(Kind):
    def parse(self, value: object, folder: Path) -> bool:
        if not isinstance(value, bool):
            raise ValueError("give true or false.")
        return value


class Count(Kind):
    def parse(self, value: object, folder: Path) -> int:
        if not (str(value).strip().isdecimal() and int(str(value)) >= 1):
            raise ValueError("give a whole number, from 1 up.")
        return int(str(value))


@dataclass(frozen=True)
class Number(Kind):
    """A finite number within bounds, which may be written as a percentage."""

    expected: str
    low: float = -math.inf
    high: float = math.inf

    def parse(self, value: object, folder: Path) -> float:
        text = str(value).strip()
        try:
            number = float(Decimal(text[:-1]) / 100) if text.endswith("%") else float(text)
        except (ValueError, ArithmeticError):
            number = math.nan
        if not (math.isfinite(number) and self.low <= number <= self.high):
            raise ValueError(f"'{value}' is not {self.expected}.")
        return number


@dataclass(frozen=True)
class Repeated(Kind):
    """Several values of one kind. `items` says what they are, for the error."""

    item: Kind
    items: str

    def parse(self, value: object, folder: Path) -> tuple[Any, ...]:
        try:
            return tuple(
                self.item.parse(each, folder) for each in (value if isinstance(value, list) else [value])
            )
        except ValueError:
            raise ValueError(f"give a list of {self.items}.") from None


class Location(String):
    """A path. Whether there is a file there is left to its reader, which can say more."""

    def parse(self, value: object, folder: Path) -> Any:
        return folder / os.path.expanduser(super().parse(value, folder))  # noqa: PTH111 (it never raises)


class Folder(Location):
    def parse(self, value: object, folder: Path) -> Path:
        if (path := super().parse(value, folder)).is_file():
            raise ValueError(f"'{path}' is a file. Give a folder.")
        return path


class ExistingFile(Location):
    def parse(self, value: object, folder: Path) -> Path:
        if not (path := super().parse(value, folder)).is_file():
            raise ValueError(f"File '{path}' {'is a directory' if path.is_dir() else 'does not exist'}.")
        return path


class StoryName(Location):
    """The name of one of a lecture's own stories, or any story's file."""

    def parse(self, value: object, folder: Path) -> str:
        path = super().parse(value, folder)
        return str(path if path.suffix == ".toml" else value)


class ThemeName(Location):
    """The name of one of our themes, or a theme's file."""

    def parse(self, value: object, folder: Path) -> str | Path:
        if (name := String.parse(self, value, folder).lower()) in PALETTES:
            return name
        if not (path := super().parse(value, folder)).is_file():
            raise ValueError(f"'{path}' is not one of {', '.join(map(repr, PALETTES))}, and is not a file.")
        return path


class VoiceName(Location):
    def parse(self, value: object, folder: Path) -> str:
        name = String.parse(self, value, folder)
        return SILENT if name.lower() == SILENT else voice_beside(folder, name)
