"""The ten people over a ruler that a model paints."""

from typing import Literal

import numpy as np

from metric_lectures.stage import (
    Glyph,
    Layer,
    Pen,
    Region,
    Role,
    Style,
    Weight,
    Widget,
    by,
    mix,
    outlines,
    state,
    words,
)

from data import TEN, nearest_is_right, sigmoid_is_right
from widgets.cards import MODEL, TALL, TEST, draw_cards, draw_marks

LOW, HIGH = 39.0, 84.0  # The weights at the ruler's ends.
EVERYONE, NOBODY = np.ones(TEN.total), np.zeros(TEN.total)
PERSON, CARD = 64, 124  # Widths in pixels.
HEADROOM = TALL * CARD + 14


def stripe_edges(hidden: int, healed: float) -> np.ndarray:
    """Where each person's stripe begins. The hidden person's neighbours close in until they meet."""
    weights, ends = TEN.scores, {0: LOW, TEN.total - 1: HIGH}
    edges = np.array([LOW, *(weights[:-1] + weights[1:]) / 2, HIGH])
    meeting = ends[hidden] if hidden in ends else (weights[hidden - 1] + weights[hidden + 1]) / 2
    edges[hidden : hidden + 2] += (meeting - edges[hidden : hidden + 2]) * healed
    return edges


class Stripes(Widget[None]):
    """The people at their weights, obese above, with paint wherever the model says obese.

    The nearest neighbour paints up to the weight `painted`. A threshold paints from `cut` upward, as strongly
    as `cutting`. The person in row `hidden` is `lifted` onto a card, and then the stripes are `healed`.
    `judged` shows the marks of the people that the model has seen, and `tested` those earned while hidden.
    Each of those came from another model, so it stands on a chip painted with that model's guess. Once they
    are `tallied`, only the chips are painted. `asked` shows the model's guess for the lifted person, or else
    for a card at the weight `newcomer`.
    """

    painted: float = state(LOW)
    cut: float = state(LOW)
    cutting: float = state(0.0)
    judged: np.ndarray = state(NOBODY)
    tested: np.ndarray = state(NOBODY)
    tallied: float = state(0.0)
    presence: np.ndarray = state(EVERYONE)
    hidden: int = state(0)
    lifted: float = state(0.0)
    healed: float = state(0.0)
    down: float = state(1.0)
    asked: float = state(0.0)
    newcomer: float = state(LOW)
    headroom: float = state(HEADROOM)

    @property
    def field(self) -> Region:
        return self.region.inset(left=Style.LABEL.line + 10, top=self.headroom, right=56, bottom=122)

    def point(self, weight: float, up: float) -> np.ndarray:
        return self.field.point((weight - LOW) / (HIGH - LOW), up)

    def between(self, low: float, high: float) -> Region:
        field, scale = self.field, self.field.width / (HIGH - LOW)
        return Region(field.left + (low - LOW) * scale, field.top, (high - low) * scale, field.height)

    def home(self, row: int) -> np.ndarray:
        return self.point(TEN.scores[row], 0.25 + 0.5 * TEN.labels[row])

    def aloft(self, weight: float) -> np.ndarray:
        return self.point(weight, 1) + by(down=-TALL * CARD / 2 - 12)

    def draw(self, pen: Pen) -> None:
        self.draw_ruler(pen)
        wash = pen.faded(1 - self.tallied)
        edges = np.minimum(stripe_edges(self.hidden, self.healed), self.painted)
        # The stripes are one path, so that they meet with no seam.
        stripes = [self.between(*edges[row : row + 2]) for row in np.flatnonzero(TEN.labels)]
        self.paint(wash.within("stripes").faded(1 - self.cutting), stripes)
        self.paint(wash.within("threshold").faded(self.cutting), [self.between(self.cut, HIGH)])
        is_cut = self.cutting > 0.5
        on_seen = (TEN.scores >= self.cut) == TEN.labels if is_cut else nearest_is_right(hiding=False)
        on_hidden = (sigmoid_is_right if is_cut else nearest_is_right)(hiding=True)
        is_test = self.tested.max() > self.judged.max()
        is_right, marked = (on_hidden, self.tested) if is_test else (on_seen, self.judged)
        for row in range(TEN.total):
            self.draw_chip(pen.within(f"chips.{row}"), row, on_hidden[row] == TEN.labels[row])
            self.draw_person(pen.faded(self.presence[row]), row, is_right[row], marked[row])
        self.draw_score(pen.within("score"), is_right[marked > 0.5], is_test)
        if self.asked or self.lifted:
            self.draw_question(pen.within("question"))

    def draw_ruler(self, pen: Pen) -> None:
        field = self.field
        pen.box("panel", field, layer=Layer.PANEL)
        pen.line("lanes", field.point(0, 0.5), field.point(1, 0.5), ink=Role.BACKGROUND, weight=Weight.LINE)
        for name, up in (("obese", 0.75), ("not_obese", 0.25)):
            pen.text(
                f"names.{name}", words(name), field.point(0, up) + by(-36), room=field.height / 2, turned=True
            )
        feet = np.array([self.point(weight, 0) for weight in np.arange(LOW, HIGH + 1)]) + by(down=22)
        pen.shape("ruler.ticks", outlines.segments(feet, feet + by(down=9)), Role.MUTED, weight=Weight.THIN)
        pen.line("ruler.line", feet[0], feet[-1])
        for weight in range(40, int(HIGH), 10):
            pen.text(
                f"ruler.{weight}", words("kg", weight=weight), self.point(weight, 0) + by(down=54), Style.TICK
            )
        own = pen.within("legend").faded(max(self.cutting, self.painted - LOW))
        meaning = words("said_obese" if self.tallied > 0.5 else "says_obese")
        taken = own.text("name", meaning, field.point(0.5, 0) + by(down=102), Style.NAME, MODEL)
        own.box("swatch", Region.centered(taken.left - 44, taken.y, 56, 24), MODEL)

    @staticmethod
    def paint(pen: Pen, stripes: list[Region]) -> None:
        bands = [Region(stripe.left, stripe.bottom, stripe.width, 20) for stripe in stripes]
        for key, boxes, fill in (("wash", stripes, 0.3), ("band", bands, 1)):
            pen.shape(
                key,
                np.concatenate([outlines.rectangle(box) for box in boxes]),
                MODEL,
                fill=fill,
                layer=Layer.AREA,
            )

    def draw_chip(self, pen: Pen, row: int, says_obese: bool) -> None:
        lane = self.field.rows(1, 1, gap=0)[int(not TEN.labels[row])]
        chip = Region.centered(self.between(LOW, TEN.scores[row]).right, lane.y, 96, lane.height - 8)
        own = pen.faded(self.tested[row] * (1 - self.lifted * (row == self.hidden)))
        paper, edge = (mix(Role.PANEL, MODEL, 0.4), MODEL) if says_obese else (Role.PANEL, Role.MUTED)
        own.box("fill", chip, paper, radius=12, layer=Layer.LINE + 0.2)
        own.box("edge", chip, edge, fill=0, weight=Weight.THIN + 1, radius=12, layer=Layer.LINE + 0.3)

    def draw_person(self, pen: Pen, row: int, is_right: bool, marked: float) -> None:
        lifted, home, solid = self.lifted * (row == self.hidden), self.home(row), bool(TEN.labels[row])
        place, half = home + (self.aloft(TEN.scores[row]) - home) * lifted, PERSON * Glyph.PERSON.aspect / 2
        if lifted:
            down = self.down * np.clip(2 * lifted - 1, 0, 1)
            own, carded = pen.within("card"), min(3 * lifted, 1)
            draw_cards(own, place[None], solid, CARD, carded=carded, down=down, tested=1, glyph=Glyph.PERSON)
        else:
            pen.glyphs(f"people.{row}", Glyph.PERSON, place, PERSON, solid=solid)
        own = pen.faded(1 - 3 * lifted)
        own.text(f"weights.{row}", f"{TEN.scores[row]:.0f}", home + by(down=half + 25), Style.LABEL)
        above, beside = by(down=-half - 27), by(-CARD * 0.8 if row else CARD * 0.8)
        draw_marks(
            pen.within(f"marks.{row}"),
            place + above + (beside - above) * lifted,
            is_right,
            (42 + 18 * lifted) * marked,
        )

    def draw_score(self, pen: Pen, is_right: np.ndarray, is_test: bool) -> None:
        own = pen.faded(2 * max(self.judged.max(), self.tested.max()) - 1)
        ink = TEST if is_test else Role.TEXT
        score = words("of", n=int(is_right.sum()), total=len(is_right))
        own.text("number", score, self.point(76, 0.29), Style(120, bold=True), ink)
        own.text(
            "name", words("right_hidden" if is_test else "right_seen"), self.point(76, 0.09), Style.NAME, ink
        )

    def draw_question(self, pen: Pen) -> None:
        """The card that the model is asked about, with its answer and the neighbour that it copies."""
        weight, own = TEN.scores[self.hidden] if self.lifted else self.newcomer, pen.faded(self.asked)
        card, distances = self.aloft(weight), abs(TEN.scores - weight)
        foot = card + by(down=TALL * CARD / 2)
        if self.lifted:
            distances[self.hidden] = np.inf
        else:
            draw_cards(own.within("card"), card[None], True, CARD, down=1, tested=1)
        nearest = int(distances.argmin())
        head = self.home(nearest) + by(down=-PERSON * Glyph.PERSON.aspect / 2 - 6)
        own.arrow("thread", foot, head, TEST, 6)
        says_obese = TEN.labels[nearest]
        guess, ink = (words("guess_obese"), MODEL) if says_obese else (words("guess_not"), Role.TEXT)
        is_left = weight > 70
        passes_mark = self.lifted > 0 and (is_left or not self.hidden)
        anchor = card + by((0.7 * CARD + 70 * passes_mark) * (-1 if is_left else 1))
        align: Literal["left", "right"] = "right" if is_left else "left"
        named = pen.faded(max(self.asked, 5 * self.lifted - 4))
        named.text(
            "weight", words("kg", weight=round(weight)), anchor + by(down=-34), Style.BODY, TEST, align=align
        )
        own.text("guess", guess, anchor + by(down=34), Style.BODY, ink, align=align)


def striped(region: Region) -> Stripes:
    """The nearest neighbour with its perfect score, on which several chapters open or close."""
    return Stripes(region, painted=HIGH, judged=EVERYONE)
