"""The one verdict on everything, which whichever chapter comes last gives."""

from metric_lectures.stage import (
    Chapter,
    Layer,
    Pen,
    Region,
    Role,
    Style,
    Widget,
    by,
    numerals,
    own_data,
    words,
)
from metrics_core import Cell, Gap, GroupMetric, OperatingPoint, ThresholdSource

from data import leaders_verdict, ranking_verdict
from goals import DEARER, Choice, cheapest_step, supposed_prices
from widgets.cases import ClassLanes
from widgets.choices import MarkedRoc, draw_marker
from widgets.comparison import model_names
from widgets.groups import gap_values, group_subsets
from widgets.labels import rule, sign
from widgets.layout import beside_a_plane
from widgets.title_cards import sign_off


class Findings(Widget[dict[str, tuple[str, str]]]):
    """A card for each key, with a finding in large type over a remark.

    The cards named in `markers` carry the marker of that series.
    """

    def __init__(self, region: Region, cards: dict[str, tuple[str, str]], markers: dict[str, int]) -> None:
        self.markers = markers
        super().__init__(region, cards)

    def draw(self, pen: Pen) -> None:
        count = len(self.data)
        cards = self.region.part(height=min(1, count / 3)).rows(*[1] * count, gap=0.2)
        for (key, (finding, remark)), card in zip(self.data.items(), cards, strict=True):
            height = min(2.8 * Style.NAME.line, 0.9 * card.height)
            inner = Region.centered(card.x, card.y, card.width - 60, height)
            own, (top, bottom) = pen.within(key), inner.rows(1.3, 1, gap=0)
            own.box("plate", card, radius=16, layer=Layer.PANEL)
            if key in self.markers:
                draw_marker(own, self.markers[key], bottom.point(1, 0.5) + by(-Style.NAME.size / 2))
                bottom = bottom.inset(right=Style.NAME.line)
            style = Style.TITLE.at_most(0.8 * top.height)
            own.text("finding", finding, top.point(0, 0.5), style, Role.CURVE, align="left", room=top.width)
            own.text("remark", remark, bottom.point(0, 0.5), align="left", room=bottom.width)


def _mistakes(point: OperatingPoint) -> str:
    return ", ".join(words(f"count_{cell}", n=point[cell]) for cell in (Cell.FN, Cell.FP))


def _telling_gaps() -> list[Gap]:
    """A clear gap for each group that does worse. One in AUC comes first, since it needs no threshold."""
    found: dict[int, Gap] = {}
    for gap in sorted(own_data().model.gaps.clear, key=lambda gap: gap.measure is not GroupMetric.AUC):
        found.setdefault(gap.worse, gap)
    return list(found.values())


def _groups_card(gaps: list[Gap]) -> tuple[str, str]:
    model = own_data().model
    if gaps:
        said = {"measure": words(f"measure__{gaps[0].measure}"), "worse": group_subsets()[gaps[0].worse].name}
        return words("finding__uneven"), words("groups__worse", **said)
    kind = "too_small" if len(model.groups) < 2 else "unclear" if model.rows.independent else "dependent"
    return words("finding__groups"), words(f"groups__{kind}")


def _gap_sentence(gap: Gap) -> str:
    kind = "area" if gap.measure is GroupMetric.AUC else "rate"
    return words(f"gap__{kind}", rule=rule(own_data().assessment.at), **gap_values(gap))


def give_verdict(chapter: Chapter, fault: dict[str, str] | None = None) -> None:
    """The chapter's catalogue must have the `farewell` beats and the key frame `verdict__last`.

    `fault` holds the shares `said` and `seen` in a band of forecasts that failed its test.
    """
    data, (column, plane) = own_data(), beside_a_plane(chapter.region)
    cases, found = ClassLanes(column), data.assessment
    # Only the teacher's own threshold or goal may stand in the verdict, where any other would read as advice.
    point = found.cheapest or found.within_budget
    if found.at_source is ThresholdSource.GIVEN and not (point and data.model.uses_own_threshold):
        point = found.at
    auc, ranking = numerals.rate(found.auc), words(f"ranking__{ranking_verdict()}")
    cards = {"ranking": (words("auc_is", auc=auc), ranking)}
    if data.rivals:
        leader = model_names(0.3 * column.width)[data.leader]
        standing = words(
            f"standing__{leaders_verdict() if data.contest.independent else 'dependent'}", leader=leader
        )
        cards = {"lead": (words("finding__models", n=len(data.models)), standing)} | cards
    gaps = _telling_gaps()
    if data.rows.groups:
        cards["groups"] = _groups_card(gaps)
    if data.model.calibration:
        lean = (
            words("forecasts__band", **fault) if fault else words(f"forecasts__{data.model.miscalibration}")
        )
        cards["forecasts"] = words("finding__forecasts"), lean
    priced = {fear: cases.stop(cheapest_step(prices)) for fear, prices in supposed_prices().items()}
    stops = {"threshold": point} if point else priced
    steps = [stop.step for stop in stops.values()]
    # The second marker is skipped, because it has stood for the best F1.
    choices = {key: Choice(stop, [], series=2 * steps.index(stop.step)) for key, stop in stops.items()}
    for key, stop in stops.items():
        price = {} if point else {"times": DEARER}
        cards[key] = words(f"finding__{key}", rule=sign(stop), **price), _mistakes(stop)
    findings = Findings(column, cards, {key: own.series for key, own in choices.items()}).hide(*cards)
    roc = MarkedRoc(list(choices.values()), plane).hide("marks", "head")
    name = model_names(0.5 * chapter.region.width)[data.focus]
    title = words("verdict__on", name=name) if data.rivals else words("verdict")
    chapter.play(chapter.leave(), roc.enter(), findings.enter(), chapter.headline("titled", title=title))
    if data.rivals:
        with chapter.beat("farewell__lead", standing=cards["lead"][1], name=data.model.name) as beat:
            beat.play(findings.reveal("lead"))
    with chapter.beat("farewell", auc=auc, ranking=ranking) as beat:
        beat.play(findings.reveal("ranking"), roc.reveal("area"), roc.trace("guess"), at="ranking")
    if data.rows.groups:
        told = " ".join(map(_gap_sentence, gaps)) or cards["groups"][1]
        with chapter.beat("farewell__uneven" if gaps else "farewell__groups", found=told) as beat:
            beat.play(findings.reveal("groups"))
            beat.play(findings.mute("ranking"), at="found")
        chapter.play(findings.reveal("ranking", run_time=0.3))
    if "forecasts" in cards:
        key, said = ("band", fault) if fault else ("forecasts", {"lean": cards["forecasts"][1]})
        with chapter.beat(f"farewell__{key}", **said) as beat:
            beat.play(findings.reveal("forecasts"))
    if point:
        with chapter.beat("farewell__threshold", rule=rule(point), fn=point.fn, fp=point.fp) as beat:
            beat.play(findings.reveal("threshold"))
            beat.play(roc.reveal("marks"), at="line")
    else:
        loose, strict = priced.values()
        with chapter.beat("farewell__open", times=DEARER, loose=rule(loose), strict=rule(strict)) as beat:
            for place, fear in enumerate(priced):
                beat.play(findings.reveal(fear), roc.reveal(f"marks.{place}"), at=fear)
    chapter.keyframe("verdict__last", title=title)
    chapter.linger()
    sign_off(chapter, words("moral__groups" if gaps else "moral", auc=auc))
