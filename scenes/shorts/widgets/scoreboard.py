"""The large number over each Short's picture."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from manim import Animation

from metric_lectures.stage import Ink, Pen, Region, Role, Style, Widget, by, state, written


class NamedNumber(NamedTuple):
    """A number over its name. Given a function, the number follows a driver."""

    number: str | Callable[[float], str]
    name: str
    ink: Ink = Role.TEXT


def percent(share: float | None) -> str:
    return written(share, ".0%")


def board_and_picture(region: Region) -> list[Region]:
    return region.rows(2, 7, gap=0.5)


class Scoreboard(Widget[None]):
    """One or two named numbers, as large as the region allows. `turn_to` rolls on to the next ones."""

    page: float = state(0.0)

    def __init__(self, region: Region, *numbers: NamedNumber) -> None:
        self.pages = [numbers]
        super().__init__(region)

    def turn_to(self, *numbers: NamedNumber) -> Animation:
        self.pages.append(numbers)
        return self.to(0.5, page=len(self.pages) - 1)

    def draw(self, pen: Pen) -> None:
        page = round(self.page)
        if not (numbers := self.pages[page]):
            return
        away = page - self.page
        neighbour = self.pages[page - int(np.sign(away))]
        large = replace(Style.HERO, size=0.7 * self.region.height)
        small = Style.TITLE.at_most(0.24 * self.region.height)
        for place, cell in enumerate(self.region.columns(*[1] * len(numbers), gap=0.3)):
            number, name, ink = numbers[place]
            stays = len(neighbour) == len(numbers) and neighbour[place] == numbers[place]
            turn = 0 if stays else away
            own, roll = pen.within(str(place)).faded(1 - 2 * abs(turn)), by(down=turn * Style.LABEL.line)
            text = number(self.value or 0) if callable(number) else number
            own.text("number", text, cell.point(0.5, 0.71) + roll, large, ink, room=cell.width)
            own.text("name", name, cell.point(0.5, 0.14) + roll, small, ink, room=cell.width)
