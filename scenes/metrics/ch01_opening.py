"""A model that is right 99 times in 100, and catches nothing."""

from collections.abc import Callable

from manim import Animation, FadeOut, Transform, VGroup

from metric_lectures.stage import (
    Box,
    Chapter,
    Crowd,
    Label,
    Layer,
    Role,
    TitleCard,
    Tween,
    at,
    block,
    color,
    grid,
    line,
    rise,
    scattered,
    swap,
    words,
    written,
)
from metrics_core import Cell
from metrics_core.examples import FRAUD

FIELD, ROWS = Box(96, 168, 1200, 768), 80
COLUMN = 1590  # The middle of the space beside the field.


class Opening(Chapter):
    def construct(self) -> None:
        self.ten_thousand_payments()
        self.would_you_ship_it()
        self.look_inside()
        self.every_fraud_is_missed()
        self.title()

    def ten_thousand_payments(self) -> None:
        places = grid(FIELD, ROWS, FRAUD.total)
        is_fraud = scattered(FRAUD.total) < FRAUD.positives
        # A path per column lets a wave cross the field without redrawing all of it.
        columns = zip(places.reshape(-1, ROWS, 3), is_fraud.reshape(-1, ROWS), strict=True)
        self.columns = [Crowd(spots[~fraud], 3.4, Role.MUTED, positive=False) for spots, fraud in columns]
        self.honest = VGroup(*self.columns)
        self.fraud = Crowd(places[is_fraud], 1, Role.BACKGROUND, positive=True).set_z_index(Layer.TEXT)
        payments = tally(FRAUD.total, words("payments"), 210, Role.MUTED)
        frauds = tally(FRAUD.positives, words("fraud"), 350, Role.TEXT)
        self.add(self.honest.set_stroke(opacity=0))
        with self.beat("field", total=FRAUD.total, fraud=FRAUD.positives) as beat:
            reveal = self.wave(lambda column: column.set_stroke(opacity=0.6))
            beat.play(reveal, rise(payments), until=0.8)
            beat.play(self.mark_fraud(Role.TEXT, 6), rise(frauds), at=1.2)

    def would_you_ship_it(self) -> None:
        self.model = VGroup(
            block(Box.centered(COLUMN, 555, 420, 170), Role.LINE, fill=0.35, radius=20, width=3),
            Label(words("model"), at(COLUMN, 505), size=30, ink=Role.MUTED),
        )
        self.secret = Label("?", at(COLUMN, 578), size=72, bold=True)
        self.score = VGroup(
            Label(written(FRAUD.accuracy, ".0%"), at(COLUMN, 745), size=140, bold=True),
            Label(words("accuracy"), at(COLUMN, 835), size=34, ink=Role.MUTED),
        )
        with self.ask("ship", accuracy=FRAUD.accuracy) as beat:
            beat.play(rise(self.model, self.secret))
            beat.play(rise(*self.score), at=1.3)
            beat.play(self.headline(), at=2)

    def look_inside(self) -> None:
        rule = Label(words("rule"), at(COLUMN, 578), size=44, ink=Cell.TN, bold=True, max_width=390)
        scanner = line(FIELD.point(0, 0), FIELD.point(0, 1), ink=Role.TEXT, width=4, layer=Layer.HANDLE)
        with self.beat("inside") as beat:
            beat.play(swap(self.secret, rule), at=0.4)
            beat.wait_for(1)
            self.add(scanner)
            scan = Tween(lambda share: scanner.move_to(FIELD.point(share, 0.5)), scanner, run_time=2)
            beat.play(scan, self.wave(lambda column: column.paint(Cell.TN).set_stroke(opacity=0.75)), until=2)
            self.remove(scanner)

    def every_fraud_is_missed(self) -> None:
        verdict = Label(words("missed", n=FRAUD.fn), at(COLUMN, 905), size=56, ink=Cell.FN, bold=True)
        with self.beat("missed", honest=FRAUD.tn) as beat:
            beat.play(self.score[0].animate.set_color(color(Cell.TN)), at=0.2)
            beat.play(self.mark_fraud(Cell.FN, 10), rise(verdict), self.headline("failure"), at=1)
        self.keyframe("missed", fraud=FRAUD.fn)
        self.wait(0.8)

    def title(self) -> None:
        card = TitleCard()
        with self.beat("promise") as beat:
            beat.play(FadeOut(self.honest), at=0.3)
            gathered = grid(Box.centered(FIELD.x, FIELD.y, 520, 520), 10, FRAUD.fn)
            beat.play(Transform(self.fraud, Crowd(gathered, 20, Cell.FN, positive=True)), until=1)
            self.heading = None
            beat.play(self.leave(), at=1.1)
            beat.play(card.enter())
        self.wait(1)
        self.close()

    def mark_fraud(self, ink: Role | Cell, radius: float) -> Animation:
        return Transform(self.fraud, Crowd(self.fraud.centers, radius, ink, positive=True))

    def wave(self, change: Callable[[Crowd], object]) -> Animation:
        """Apply `change` to the field's columns, from left to right."""
        waiting = list(self.columns)

        def advance(reached: float) -> None:
            while len(self.columns) - len(waiting) < round(reached):
                change(waiting.pop(0))

        return Tween(advance, self.honest, end=len(waiting), run_time=2)


def tally(count: int, noun: str, y: float, ink: Role) -> VGroup:
    return VGroup(
        Label(written(count), at(COLUMN, y), size=64, ink=ink, bold=True),
        Label(noun, at(COLUMN, y + 54), size=30, ink=Role.MUTED),
    )
