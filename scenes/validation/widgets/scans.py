"""Cases that are not independent: several scans of each patient, and the weather on successive days."""

import numpy as np
from manim.typing import Point3D_Array

from metric_lectures.stage import Glyph, Layer, Pen, Region, Style, Weight, by, outlines, state, words

from data import (
    DAYS,
    PATIENTS,
    RUNS,
    SCANS,
    Scans,
    hidden_days,
    nearest_days,
    nearest_seen,
    weather_accuracy,
    weather_is_right,
    wet_days,
)
from widgets.cards import MODEL, TALL, TEST, Deck, draw_marks, seats


def scan_pictures(features: np.ndarray) -> np.ndarray:
    """A blob for each scan, whose lobes are its measurements, so that similar scans look alike."""
    turns = np.linspace(0, 2 * np.pi, 28, endpoint=False)
    waves = np.array([wave(lobes * turns) for lobes in range(2, 6) for wave in (np.cos, np.sin)])
    rim = np.array([by(np.cos(turn), np.sin(turn)) for turn in turns])
    return np.array(
        [outlines.polygon(rim * radii[:, None]) for radii in 0.28 + 0.15 * np.tanh(features @ waves / 3)]
    )


def by_patient(region: Region) -> Point3D_Array:
    """A column for each patient's scans, under room for the patient."""
    in_rows = seats(region.inset(top=120, bottom=120), PATIENTS, SCANS)
    return in_rows.reshape(SCANS, PATIENTS, 3).swapaxes(0, 1).reshape(-1, 3)


def draw_bowed_threads(
    pen: Pen, starts: np.ndarray, ends: np.ndarray, bow: np.ndarray, reached: float
) -> None:
    """Threads that bulge by `bow`, with a dot where each has reached."""
    along = np.linspace(0, reached, 20)[:, None, None]
    threads = starts + (ends - starts) * along + bow * 4 * along * (1 - along)
    path = np.concatenate([outlines.polyline(thread) for thread in threads.swapaxes(0, 1)])
    pen.shape("lines", path, MODEL, weight=Weight.LINE + 1, layer=Layer.TEXT)
    pen.glyphs("ends", Glyph.DOT, threads[-1], 16, MODEL, layer=Layer.TEXT)


class ScanDeck(Deck):
    """The scans. Each `threaded` test card has a thread, so far `reached`, to its nearest neighbour."""

    scans: Scans = state()
    is_test: np.ndarray = state()
    threaded: np.ndarray = state()
    reached: float = state(0.0)

    def __init__(self, region: Region, scans: Scans) -> None:
        none = np.zeros(len(scans.labels), bool)
        looks = {"places": by_patient(region), "card_width": 72.0, "pictures": scan_pictures(scans.features)}
        super().__init__(region, scans.labels, scans=scans, is_test=none, threaded=none, **looks)

    @property
    def twins(self) -> np.ndarray:
        """The nearest training card of each threaded one."""
        return nearest_seen(self.scans.features, self.is_test)[self.threaded[self.is_test]]

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        for patient, place in enumerate(seats(self.region.part(height=0.14, up=1), PATIENTS, 1)):
            # A patient's label is hidden once all of their scans are.
            hidden = np.broadcast_to(self.down, len(self.data))[self.scans.patients == patient].min()
            own, solid = pen.within(f"patients.{patient}"), bool(self.data[patient * SCANS])
            own.faded(1 - 2 * hidden).glyphs("figure", Glyph.PERSON, place, 44, solid=solid)
            own.faded(2 * hidden - 1).text("unknown", "?", place, Style.NUMBER, TEST)
        if self.reached:
            self.draw_threads(pen.within("threads"))

    def draw_threads(self, pen: Pen) -> None:
        """Threads leave by a card's top edge, or by its side if they stay within one column."""
        starts, ends, width = self.places[self.threaded], self.places[self.twins], np.max(self.card_width)
        across = np.minimum(abs(starts - ends)[:, :1] / by(width)[0], 1)
        outward = by(down=-TALL * width / 2) * across + by(0.42 * width) * (1 - across)
        starts, ends, bow = starts + outward, ends + outward, outward * (0.2 + across)
        draw_bowed_threads(pen, starts, ends, bow, self.reached)


class Days(Deck):
    """A card for each day. The hidden ones have threads, so far `reached`, to the days that they copy."""

    reached: float = state(0.0)
    judged: float = state(0.0)

    def __init__(self, region: Region, *, future: bool) -> None:
        self.future, self.is_test = future, hidden_days(future=future)
        super().__init__(
            region, wet_days(), places=seats(region.part(height=0.3, up=0.36), DAYS, 1), card_width=76.0
        )

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        name = words("last_days" if self.future else "random_days")
        accuracy = weather_accuracy(future=self.future)
        left, right = (self.region.point(across, 0.9) for across in (0, 1))
        pen.text("name", name, left, Style.BODY, align="left")
        pen.text("mean", words("runs", runs=RUNS, mean=accuracy), right, Style.TITLE, TEST, align="right")
        under = by(down=TALL * self.card_width / 2 + 12)
        pen.arrow("time", self.places[0] + under + by(-36, 6), self.places[-1] + under + by(40, 6))
        marks = self.places[self.is_test] + under + by(down=48)
        draw_marks(pen.within("marks"), marks, weather_is_right(future=self.future), 52 * self.judged)
        if self.reached:
            starts, ends = self.places[self.is_test] - under, self.places[nearest_days(self.is_test)] - under
            bow = by(down=-22) + 0.1 * abs(ends - starts)[:, [1, 0, 2]]
            draw_bowed_threads(pen.within("threads"), starts, ends, bow, self.reached)
