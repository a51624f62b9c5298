"""`comparing`: two models are scored on one test set after another, and the gap between them wobbles."""

from collections.abc import Sequence
from dataclasses import dataclass

from metric_lectures.model.palette import SERIES, Role
from metric_lectures.model.text import numerals
from metric_lectures.model.text.placeholders import written
from metric_lectures.publish.explorer.content import Experiment, Slider, Snapshot
from metric_lectures.publish.explorer.panels import (
    MARKERS,
    Annotation,
    LineStyle,
    Marker,
    PlotItem,
    PlotPanel,
    Point,
    Polyline,
    axis,
    legend,
    line,
    stroke,
)
from metric_lectures.publish.explorer.words import ExplorerWords
from metrics_core import Contest, Match, Sweep, Verdict, drawn_rivals, thinned, true_auc

DISTANCES = 1.2, 1.0  # Between the classes, for the better model and for the worse.
CORRELATION = 0.7
SIZES = (20, 50, 100, 200, 500, 1000, 2000)
DRAWS = 30
_FIRST_SIZE, _FIRST_DRAWS = 100, 10
_GHOSTS, _CURVE_POINTS = 6, 60
_REACH = 0.3  # Of the axis of gaps, on either side of the true gap.
_MODELS = "a", "b"
_TRUE_GAP = true_auc(DISTANCES[0]) - true_auc(DISTANCES[1])


@dataclass(frozen=True)
class _Draw:
    """One test set: each model's AUC and ROC curve on it, and their comparison."""

    aucs: Sequence[float]
    curves: Sequence[tuple[Point, ...]]
    match: Match

    @classmethod
    def of(cls, models: Sequence[Sweep]) -> "_Draw":
        contest, curves = Contest.of(models), (thinned(model.roc, _CURVE_POINTS) for model in models)
        return cls(contest.aucs, [stroke(curve.x, curve.y) for curve in curves], contest.matches[0])

    @property
    def gap(self) -> float:
        return self.match.comparison.difference


def rival_test_sets(size: int) -> list[list[Sweep]]:
    return drawn_rivals(DISTANCES, CORRELATION, size // 2, size // 2, DRAWS)


def luck_experiment(words: ExplorerWords) -> Experiment:
    draws = [[_Draw.of(models) for models in rival_test_sets(size)] for size in SIZES]
    counts = range(1, DRAWS + 1)
    better, worse = (numerals.rate(true_auc(distance)) for distance in DISTANCES)
    return Experiment(
        name=words("experiment"),
        question=words("question", better=better, worse=worse),
        sliders=[
            Slider(
                name=words("size"), texts=[words("cases", n=n) for n in SIZES], start=SIZES.index(_FIRST_SIZE)
            )
        ],
        redraw=Slider(
            name=words("redraw"), texts=[words("draw", n=n, of=DRAWS) for n in counts], start=_FIRST_DRAWS - 1
        ),
        snapshots=[_snapshot(of_a_size[:count], words) for of_a_size in draws for count in counts],
        footnote=words("footnote"),
    )


def _snapshot(so_far: Sequence[_Draw], words: ExplorerWords) -> Snapshot:
    match, is_clear = so_far[-1].match, [draw.match.verdict is Verdict.DIFFERENT for draw in so_far]
    sentences = [
        words("shown_better", name=words(_MODELS[match.ahead])) if is_clear[-1] else words("could_be_luck"),
        words(
            "tally",
            n=len(so_far),
            upsets=sum(draw.gap < 0 for draw in so_far),
            clear=sum(clear and draw.gap > 0 for clear, draw in zip(is_clear, so_far, strict=True)),
        ),
    ]
    return Snapshot([_gaps(so_far, words), _curves(so_far, words)], " ".join(sentences))


def _gaps(so_far: Sequence[_Draw], words: ExplorerWords) -> PlotPanel:
    low, high, right = _TRUE_GAP - _REACH, _TRUE_GAP + _REACH, DRAWS + 1
    items: list[PlotItem] = [
        line([0, right], 0, Role.MUTED, LineStyle.THIN),
        line([0, right], _TRUE_GAP, Role.TEXT, LineStyle.DASHED),
        Annotation(right, high - 0.03, SERIES[0], words("ahead", name=words("a")) + " ↑", "left"),
        Annotation(right, low + 0.03, SERIES[1], words("ahead", name=words("b")) + " ↓", "left"),
    ]
    for number, draw in enumerate(so_far, 1):
        leader, is_latest = draw.match.ahead, number == len(so_far)
        colour = SERIES[leader] if draw.gap else Role.MUTED
        if interval := draw.match.interval:
            ends = [max(interval[0], low), min(interval[1], high)]
            items.append(line(number, ends, colour, LineStyle.BOLD if is_latest else LineStyle.THIN))
        items.append(Marker(number, round(draw.gap, 3), colour, MARKERS[leader], 0.05 if is_latest else 0.03))
    latest = so_far[-1].match.comparison
    return PlotPanel(
        title=words("gaps"),
        note=f"{written(latest.difference, '+.3f')} ± {written(latest.margin, '.3f')}",
        x=axis(words("draw_axis"), 0, right, [1, *range(10, right, 10)]),
        y=axis(words("gap_axis"), low, high, [-0.2, -0.1, 0, 0.1, 0.2, 0.3]),
        items=items,
    )


def _curves(so_far: Sequence[_Draw], words: ExplorerWords) -> PlotPanel:
    *earlier, latest = so_far[-_GHOSTS - 1 :]
    looks = [*((draw, LineStyle.GHOST) for draw in earlier), (latest, LineStyle.BOLD)]
    names = [f"{words(name)} {numerals.rate(auc, 3)}" for name, auc in zip(_MODELS, latest.aucs, strict=True)]
    return PlotPanel(
        title=words("curves"),
        x=axis(words("fpr"), 0, 1, [0, 0.5, 1]),
        y=axis(words("tpr_axis"), 0, 1, [0, 0.5, 1]),
        items=[
            line([0, 1], [0, 1], Role.MUTED, LineStyle.DASHED),
            *(Polyline((draw.curves[k],), SERIES[k], look) for draw, look in looks for k in range(2)),
            *legend(list(zip(names, SERIES, strict=False)), x=0.55, top=0.2, gap=0.11),
        ],
    )
