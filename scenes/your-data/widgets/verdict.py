"""The one verdict on everything, which whichever chapter comes last gives."""

from metric_lectures.stage import Chapter, Layer, Pen, Region, Role, Style, Widget, numerals, own_data, words
from metrics_core import Cell

from data import Choice, outcome, strength
from widgets.cases import Cases, beside_a_plane
from widgets.choices import MarkedRoc
from widgets.comparison import model_names
from widgets.labels import rule, sign
from widgets.title_cards import sign_off


class Findings(Widget[dict[str, tuple[str, str]]]):
    """A card for each key, with a finding in large type over a remark."""

    def draw(self, pen: Pen) -> None:
        count = len(self.data)
        cards = self.region.part(height=min(1, count / 3)).rows(*[1] * count, gap=0.4)
        for (key, (finding, remark)), card in zip(self.data.items(), cards, strict=True):
            inner = Region.centered(card.x, card.y, card.width - 60, 2.8 * Style.NAME.line)
            own, (top, bottom) = pen.within(key), inner.rows(1.3, 1, gap=0)
            own.box("plate", card, radius=16, layer=Layer.PANEL)
            own.text(
                "finding", finding, top.point(0, 0.5), Style.TITLE, Role.CURVE, align="left", room=top.width
            )
            own.text("remark", remark, bottom.point(0, 0.5), align="left", room=bottom.width)


def give_verdict(chapter: Chapter) -> None:
    """The chapter's catalogue must have the `farewell` beats and the key frame `verdict__last`."""
    data, (column, plane) = own_data(), beside_a_plane(chapter.region)
    cases, found = Cases(column), data.assessment
    # Youden's best may flag every case or none, which has no number of its own.
    point = found.at if 0 < found.at.flagged < found.at.total else cases.stop(found.at.step)
    auc, ranking = numerals.rate(found.auc), words(f"ranking__{strength()}")
    mistakes = ", ".join(words(f"count_{cell}", n=point[cell]) for cell in (Cell.FN, Cell.FP))
    cards = {"ranking": (words("auc_is", auc=auc), ranking)}
    if data.rivals:
        leader = model_names(0.3 * column.width)[data.leader]
        standing = words(f"standing__{outcome() if data.contest.independent else 'dependent'}", leader=leader)
        cards = {"lead": (words("finding__models", n=len(data.models)), standing)} | cards
    if data.model.calibration:
        cards["forecasts"] = words("finding__forecasts"), words(f"forecasts__{data.model.miscalibration}")
    cards["threshold"] = words("finding_threshold", rule=sign(point)), mistakes
    findings = Findings(column, cards).hide(*cards)
    roc = MarkedRoc([Choice(point, [], series=0)], cases, plane).hide("marks", "pins")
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
    with chapter.beat("farewell__threshold", rule=rule(point), fn=point.fn, fp=point.fp) as beat:
        beat.play(findings.reveal("threshold"))
        beat.play(roc.reveal("pins", "marks"), at="line")
    chapter.keyframe("verdict__last", title=title)
    chapter.linger()
    sign_off(chapter, words("moral", auc=auc))
