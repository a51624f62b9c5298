"""The one verdict on everything, which whichever chapter comes last gives."""

from metric_lectures.stage import (
    Chapter,
    Driver,
    Layer,
    Pen,
    Region,
    Role,
    Style,
    Widget,
    numerals,
    own_data,
    words,
)
from metrics_core import Cell, OperatingPoint, ThresholdSource

from data import DEARER, Choice, cheapest_step, outcome, strength, supposed_prices
from widgets.cases import Cases, beside_a_plane
from widgets.choices import MarkedRoc
from widgets.comparison import model_names
from widgets.labels import rule, sign
from widgets.title_cards import sign_off


class Findings(Widget[dict[str, tuple[str, str]]]):
    """A card for each key, with a finding in large type over a remark.

    Under a driver, the remark on the `threshold` counts its mistakes.
    """

    def draw(self, pen: Pen) -> None:
        count = len(self.data)
        cards = self.region.part(height=min(1, count / 3)).rows(*[1] * count, gap=0.4)
        for (key, (finding, remark)), card in zip(self.data.items(), cards, strict=True):
            if key == "threshold" and self.value is not None:
                remark = _mistakes(own_data().rows.sweep.at(self.value))
            inner = Region.centered(card.x, card.y, card.width - 60, 2.8 * Style.NAME.line)
            own, (top, bottom) = pen.within(key), inner.rows(1.3, 1, gap=0)
            own.box("plate", card, radius=16, layer=Layer.PANEL)
            own.text(
                "finding", finding, top.point(0, 0.5), Style.TITLE, Role.CURVE, align="left", room=top.width
            )
            own.text("remark", remark, bottom.point(0, 0.5), align="left", room=bottom.width)


def _mistakes(point: OperatingPoint) -> str:
    return ", ".join(words(f"count_{cell}", n=point[cell]) for cell in (Cell.FN, Cell.FP))


def give_verdict(chapter: Chapter) -> None:
    """The chapter's catalogue must have the `farewell` beats and the key frame `verdict__last`."""
    data, (column, plane) = own_data(), beside_a_plane(chapter.region)
    cases, found = Cases(column), data.assessment
    # Only the teacher's own threshold or goal may stand in the verdict, where any other would read as advice.
    point = found.at if found.at_source is ThresholdSource.GIVEN else found.cheapest or found.within_budget
    auc, ranking = numerals.rate(found.auc), words(f"ranking__{strength()}")
    cards = {"ranking": (words("auc_is", auc=auc), ranking)}
    if data.rivals:
        leader = model_names(0.3 * column.width)[data.leader]
        standing = words(f"standing__{outcome() if data.contest.independent else 'dependent'}", leader=leader)
        cards = {"lead": (words("finding__models", n=len(data.models)), standing)} | cards
    if data.model.calibration:
        cards["forecasts"] = words("finding__forecasts"), words(f"forecasts__{data.model.miscalibration}")
    finding = words("finding__threshold", rule=sign(point)) if point else words("finding__open")
    cards["threshold"] = finding, _mistakes(point) if point else ""
    findings = Findings(column, cards).hide(*cards)
    roc = MarkedRoc([Choice(point, [], series=0)] if point else [], plane).hide("marks" if point else "head")
    name = model_names(0.5 * chapter.region.width)[data.focus]
    title = words("verdict__on", name=name) if data.rivals else words("verdict")
    chapter.play(chapter.leave(), roc.enter(), findings.enter(), chapter.headline("titled", title=title))
    if data.rivals:
        with chapter.beat("farewell__lead", standing=cards["lead"][1], name=data.model.name) as beat:
            beat.play(findings.reveal("lead"))
    with chapter.beat("farewell", auc=auc, ranking=ranking) as beat:
        beat.play(findings.reveal("ranking"), roc.reveal("area"), roc.trace("guess"), at="ranking")
    if "forecasts" in cards:
        with chapter.beat("farewell__forecasts", lean=cards["forecasts"][1]) as beat:
            beat.play(findings.reveal("forecasts"))
    if point:
        with chapter.beat("farewell__threshold", rule=rule(point), fn=point.fn, fp=point.fp) as beat:
            beat.play(findings.reveal("threshold"))
            beat.play(roc.reveal("marks"), at="line")
    else:
        loose, strict = (cases.stop(cheapest_step(prices)) for prices in supposed_prices().values())
        with chapter.beat("farewell__open", times=DEARER, loose=rule(loose), strict=rule(strict)) as beat:
            beat.play(findings.reveal("threshold.plate", "threshold.finding"))
            beat.wait_for("miss")
            threshold = Driver(loose.threshold, roc, findings)
            beat.play(roc.reveal("head"), findings.reveal("threshold.remark"))
            beat.play(threshold.glide(strict.threshold), at="alarm", until="strict")
    chapter.keyframe("verdict__last", title=title)
    chapter.linger()
    sign_off(chapter, words("moral", auc=auc))
