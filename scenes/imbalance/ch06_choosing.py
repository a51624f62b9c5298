"""From the chain of causes to a rule for choosing a curve."""

from manim import Create, FadeIn, ReplacementTransform, Transform, VGroup

from metric_lectures.stage import (
    Box,
    Chapter,
    Crowd,
    Label,
    PrPlane,
    RocPlane,
    Role,
    TitleCard,
    arrow,
    at,
    color,
    grid,
    hop,
    ring,
    rise,
    swap,
    words,
    written,
)
from metrics_core import Cell, Sweep, rare_positives

THRESHOLD = 1.2
BALANCED, COMMON, RARE, RAREST = 50, 200, 950, 4950


class Choosing(Chapter):
    def construct(self) -> None:
        self.the_chain()
        self.balanced_or_rare()
        self.across_populations()
        self.closing_card()

    def the_chain(self) -> None:
        point = rare_positives(RAREST).at(THRESHOLD)
        everyone = grid(Box(96, 290, 600, 528), 66, point.negatives)
        cleared = Crowd(everyone[: point.tn], 3, Cell.TN, positive=False)
        source = Crowd(everyone[point.tn :], 3, Cell.FP, positive=False)
        alarms = Crowd(grid(Box(880, 290, 340, 528), 30, point.fp), 7, Cell.FP, positive=False)
        pile = grid(Box(1440, 290, 370, 528), 30, point.flagged)
        found, swamp = (
            Crowd(pile[: point.tp], 7.5, Cell.TP, positive=True),
            Crowd(pile[point.tp :], 7, Cell.FP, positive=False),
        )
        captions = [
            Label(words("negatives", n=point.negatives), at(396, 880), size=44, bold=True),
            Label(words("false_alarms", n=point.fp), at(1048, 880), size=44, ink=Cell.FP, bold=True),
            Label(
                words("precision_is", precision=point.precision),
                at(1624, 880),
                size=44,
                bold=True,
                max_width=400,
            ),
        ]
        links = [
            VGroup(
                arrow(at(724, 554), at(852, 554), Role.TEXT, 4),
                Label(words("fpr"), at(788, 470), size=32, ink=Role.MUTED),
                Label(f"× {written(point.fpr, '.3f')}", at(788, 514), size=34, bold=True),
            ),
            VGroup(
                arrow(at(1256, 554), at(1400, 554), Role.TEXT, 4),
                Label(
                    words("found", n=point.tp), at(1440, 250), size=36, ink=Cell.TP, bold=True, align="left"
                ),
            ),
        ]
        with self.beat("chain") as beat:
            beat.play(self.headline("chain"), FadeIn(cleared, source), rise(captions[0]))
            beat.play(
                ReplacementTransform(source.copy(), alarms), rise(links[0], captions[1]), at=1.45, until=2
            )
            beat.play(FadeIn(found), rise(links[1]), run_time=0.5)
            beat.play(ReplacementTransform(alarms.copy(), swamp), rise(captions[2]), until=2.8)
        self.wait(0.8)
        self.keyframe("chain")

    def balanced_or_rare(self) -> None:
        balanced, rare = (
            Case(rare_positives(BALANCED), words("balanced"), 96),
            Case(rare_positives(RARE), words("rare"), 1004),
        )
        with self.beat("balanced") as beat:
            beat.play(self.leave(), self.headline(), run_time=0.5)
            beat.play(rise(balanced.mix, rare.mix, balanced.planes, rare.planes, run_time=1.4))
            beat.play(rise(balanced.roc, balanced.pr, run_time=1.2), at=1.1)
            beat.play(Create(ring(balanced.around(balanced.roc))), at=1.75)
        sweep = rare.sweep
        uses = Label(words("uses"), at(1824, 196), size=30, ink=Role.MUTED, align="right", max_width=480)
        with self.beat("rare", ap=sweep.ap, times=sweep.ap / sweep.prevalence) as beat:
            beat.play(rise(rare.roc, rare.pr, run_time=1.2))
            beat.play(Create(ring(rare.around(rare.roc, rare.pr))), at=0.7)
            beat.play(rise(uses), at=1.2)
            rule = rare.pr[1]
            beat.play(
                hop(rare.baseline),
                Transform(rule, rule.copy().set_stroke(color(Role.TEXT), width=4)),
                at=2.15,
            )
        self.keyframe("rare")
        self.mixes = balanced.mix, rare.mix

    def across_populations(self) -> None:
        sweeps = rare_positives(COMMON), rare_positives(RAREST)
        clinics = [
            Case(sweep, words("clinic", prevalence=sweep.prevalence), left)
            for sweep, left in zip(sweeps, (96, 1004), strict=True)
        ]
        with self.beat("compare") as beat:
            beat.play(self.headline("compare"), at=0.4)
            beat.play(self.leave(keep=self.mixes), at=1)
            beat.play(*(swap(mix, clinic.mix) for mix, clinic in zip(self.mixes, clinics, strict=True)))
            beat.play(rise(*(clinic.planes for clinic in clinics), run_time=1.6))
            beat.play(rise(*(clinic.pr for clinic in clinics), run_time=1.2), at=2)
            beat.play(rise(*(clinic.roc for clinic in clinics), run_time=1.2), at=3)
            beat.play(*(Create(ring(clinic.around(clinic.roc))) for clinic in clinics))
        self.wait(0.6)
        self.keyframe("compare")

    def closing_card(self) -> None:
        with self.beat("close") as beat:
            self.heading = None
            beat.play(self.leave())
            beat.play(TitleCard(words("close")).enter())
        self.wait(2.5)
        self.close()


class Case:
    """A population's mix of classes, over its two curves. It takes half of the frame."""

    def __init__(self, sweep: Sweep, name: str, left: float) -> None:
        self.sweep = sweep
        places = grid(Box(left, 236, 820, 65.6), 4, 200)
        positives = round(len(places) * sweep.prevalence)
        self.mix = VGroup(
            Label(name, at(left, 192), size=44, bold=True, align="left"),
            Crowd(places[:positives], 7, Role.TEXT, positive=True),
            Crowd(places[positives:], 6.5, Role.MUTED, positive=False),
        )
        roc = RocPlane(sweep, Box(left + 76, 420, 300, 300), whole=True)
        pr = PrPlane(sweep, Box(left + 498, 420, 300, 300), whole=True)
        self.baseline = Label(
            words("baseline", level=sweep.prevalence), at(pr.box.x, 884), size=32, ink=Role.MUTED
        )
        self.roc, self.pr = (
            VGroup(
                plane.curve,
                plane.guess,
                Label(area, at(plane.box.x, 826), size=48, ink=Role.CURVE, bold=True),
            )
            for plane, area in ((roc, words("auc_is", auc=sweep.auc)), (pr, words("ap_is", ap=sweep.ap)))
        )
        self.pr.add(self.baseline)
        self.planes = VGroup(roc.plane, pr.plane, roc.titled(words("roc")), pr.titled(words("pr")))

    def around(self, *views: VGroup) -> Box:
        box = Box.around(VGroup(*views))
        return Box(box.left - 76, 330, box.width + 98, 596)
