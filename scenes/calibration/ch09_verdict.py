"""Back to the two forecasters with two questions, and on to whether a lead can be trusted."""

from functools import partial

from metric_lectures.stage import (
    SERIES,
    Chapter,
    Driver,
    Pen,
    RocPlot,
    Style,
    TitleCard,
    Weight,
    Widget,
    words,
)
from metrics_core import Sweep, drawn_test_sets, hundred_days

from data import BOLD, CAREFUL, GROUPS, SUREST
from widgets.diagram import Diagram, beside_diagram
from widgets.score_bars import forecast_bars, says_and_rains
from widgets.weather import SharedRoc, Sky

DRAWS = 12
RIVALS = {"A": drawn_test_sets(1.3, 50, 50, DRAWS, seed=2), "B": drawn_test_sets(1.15, 50, 50, DRAWS, seed=3)}


def models_on(draw: float) -> dict[str, Sweep]:
    return {name: draws[round(draw)] for name, draws in RIVALS.items()}


class AucCards(Widget[None]):
    """Both AUCs on the test set that the driver has come to, and which is ahead."""

    def draw(self, pen: Pen) -> None:
        draw, (head, *rows) = round(self.value or 0), self.region.rows(1, 2, 2, gap=0.5)
        models = models_on(draw)
        pen.text("draw", words("draw", n=draw + 1), head.point(0, 0.5), Style.TITLE, align="left")
        for (name, sweep), ink, row in zip(models.items(), SERIES, rows, strict=False):
            is_ahead = sweep.auc == max(model.auc for model in models.values())
            pen.box(
                f"{name}.card",
                row,
                ink,
                fill=0.2 if is_ahead else 0.04,
                weight=Weight.LINE * is_ahead,
                radius=24,
            )
            pen.text(f"{name}.name", name, row.point(0.13, 0.5), Style.HERO, ink)
            pen.text(f"{name}.auc", words("auc_is", auc=sweep.auc), row.point(0.6, 0.5), Style.NUMBER)


class Conclusion(Chapter):
    def construct(self) -> None:
        self.left, self.right = beside_diagram(self.region)
        self.two_questions()
        self.point_ahead()
        self.heading = None
        self.play(self.leave())
        self.play(TitleCard(words("next")).enter())
        self.wait(2.5)
        self.close()

    def two_questions(self) -> None:
        roc, careful = SharedRoc(self.left), Diagram(CAREFUL.days, self.right).hide("stacks")
        bold = Diagram(CAREFUL.days, self.right).hide("stacks", "panel", "grid", "x", "y", "diagonal")
        sky, readout = Sky(self.left).hide("unknown", "verdict"), forecast_bars(CAREFUL, self.left, SUREST)
        boldness = Driver(CAREFUL.boldness).feed(hundred_days, bold)
        boldness.feed(partial(says_and_rains, group=SUREST), readout)
        stack = {"rainy": GROUPS.positives[SUREST], "days": GROUPS.cases[SUREST]}
        with self.beat("back", careful=CAREFUL.says(SUREST), bold=BOLD.says(SUREST), **stack) as beat:
            beat.play(self.headline(), sky.enter(), careful.enter())
            beat.play(sky.leave(0.3), by="careful")
            beat.play(
                readout.enter(),
                careful.name_curve("careful", CAREFUL.ink, 0.55, 0.85),
                careful.reveal(f"stacks.{SUREST}"),
                self.point_at(careful[f"points.{SUREST}"]),
                at="careful",
            )
            beat.wait_for("bold")
            self.add(bold.unhide("gaps"))
            beat.play(
                bold.reveal(f"stacks.{SUREST}", run_time=0.2),
                careful.conceal(f"stacks.{SUREST}", run_time=0.2),
            )
            beat.play(
                boldness.glide(BOLD.boldness),
                self.point_at(bold[f"points.{SUREST}"]),
                bold.name_curve("bold", BOLD.ink, 0.78, 0.42),
            )
        with self.beat("questions") as beat:
            beat.play(readout.leave(0.4))
            beat.play(roc.enter())
            beat.play(self.headline("ranks"), self.point_at(roc["panel"]), at="ranks")
            beat.play(self.headline("means"), self.point_at(careful["panel"]), at="means")
        self.keyframe("questions")

    def point_ahead(self) -> None:
        roc, lead = RocPlot(models_on(0), self.right).unhide("guess").hide("names"), AucCards(self.left)
        draw = Driver(0, lead).feed(models_on, roc)

        def ghosts(pen: Pen) -> None:
            for (name, draws), ink in zip(RIVALS.items(), SERIES, strict=False):
                for place, sweep in enumerate(draws[: round(draw.value)]):
                    pen.faded(0.3).line(
                        f"{name}.{place}", *roc.at(sweep.roc.x, sweep.roc.y), ink=ink, weight=Weight.THIN + 1
                    )

        with self.beat("ahead") as beat:
            beat.play(self.leave(), by="real")
            beat.play(self.headline("really"), roc.enter(), lead.enter(), roc.sketch("ghosts", ghosts))
            beat.play(draw.glide(1, 0.4), at="another")
            beat.play(draw.glide(DRAWS - 1), at="again", until="next")
        self.keyframe("ahead")
