"""One number for three classes, and who gets a vote in it."""

from metric_lectures.stage import (
    SERIES,
    Chapter,
    Division,
    Driver,
    Piece,
    Quotient,
    Region,
    Style,
    Text,
    morph,
    words,
    written,
)
from metrics_core import Average, Cell, Metric

from data import (
    CAT,
    CAT_COPIES,
    COUNTS,
    DOG,
    FIRST_FOX,
    FOX,
    MANY_CATS,
    PHOTOS,
    RIGHT,
    WRONG,
    f1_average,
    with_more_cats,
)
from widgets.animal_ratio import AnimalRatio
from widgets.beam import Beam
from widgets.garden_views import carry, case_keys, triangle_in
from widgets.ledger import Ledger

F1S = COUNTS.rates(Metric.F1)


def worked_mean(how: Average, region: Region) -> Quotient:
    """The macro or the weighted average written out, with the classes in their order on the beam."""
    votes = PHOTOS.sizes if how is Average.WEIGHTED else [1] * len(F1S)
    terms: list[Piece] = []
    for k in sorted(range(len(F1S)), key=lambda k: F1S[k] or 0):
        times = f"{votes[k]} × " if how is Average.WEIGHTED else ""
        terms += ["+", (times + written(F1S[k]), SERIES[k])]
    division = Division(words(how), terms[1:], [written(sum(votes))], written(f1_average(PHOTOS, how)))
    return Quotient(division, region, inline=True, style=Style.NAME)


class Averages(Chapter):
    def construct(self) -> None:
        self.three_scores()
        self.three_weights()
        self.pool_the_counts()
        self.ten_times_the_cats()
        self.what_the_averages_hide()

    def three_scores(self) -> None:
        triangle = triangle_in(self.region.halves()[0])
        self.ledger = ledger = Ledger(self.region).hide("cases", "alarms", "counts", "formula", "sums")
        example, others = [FIRST_FOX], [row for row in WRONG if row != FIRST_FOX]
        self.add(triangle)
        with self.beat("mistakes", right=len(RIGHT), mistakes=len(WRONG)) as beat:
            beat.play(self.headline(), ledger.enter())
            beat.play(
                carry(RIGHT, triangle, ledger, run_time=2), triangle.mute(*case_keys(RIGHT)), at="right"
            )
            beat.play(carry(example, triangle, ledger), at="miss")
            beat.play(carry(example, triangle, ledger, "alarms"), at="alarm")
            beat.play(
                *(carry(others, triangle, ledger, under, 2) for under in ("cases", "alarms")), at="each"
            )
            beat.play(ledger.reveal("counts"))
        cat = COUNTS.against_rest("cat")
        values = dict(zip(PHOTOS.classes, F1S, strict=True))
        with self.beat("three", found=cat.tp, cats=cat.positives, calls=cat.flagged, **values) as beat:
            beat.play(triangle.leave(0.4), ledger.to(0.9, worked=1.0))
            for name in ("recall", "precision", "f1"):
                beat.play(ledger.reveal(f"formula.{name}", f"sums.{CAT}.{name}"), at=name)
            beat.play(ledger.reveal(f"sums.{DOG}"), at="dog")
            beat.play(ledger.reveal(f"sums.{FOX}"), at="fox")
        self.keyframe("three")
        self.linger()

    def three_weights(self) -> None:
        self.beam = beam = Beam(self.region, PHOTOS).hide("pivot", *Average)
        places = self.region.part(0.6, 0.34, across=0, up=1).rows(1, 1, gap=0.3)
        self.means = [worked_mean(how, place) for how, place in zip(Average, places, strict=False)]
        with self.beat("macro", f1=f1_average(PHOTOS, Average.MACRO)) as beat:
            beat.play(morph(self.ledger, beam, run_time=2), self.headline("vote"))
            beat.play(beam.reveal("pivot", run_time=0.4), beam.to(0.6, tipping=1.0))
            beat.play(beam.to(balanced=1.0), at="slide", until="level")
            beat.wait_for("value")
            beat.play(beam.reveal("macro"), self.means[0].enter())
        with self.beat("weighted", f1=f1_average(PHOTOS, Average.WEIGHTED)) as beat:
            beat.play(beam.to(2, crowded=1.0), at="size")
            beat.play(beam.to(1.6, followed=1.0), by="value")
            beat.play(beam.reveal("weighted"), self.means[1].enter())
        self.keyframe("weighted")
        self.linger()

    def pool_the_counts(self) -> None:
        self.ledger = ledger = Ledger(self.region, worked=1.0).hide(
            "micro.recall", "micro.precision", "micro.f1"
        )
        pooled = COUNTS.pooled
        with self.beat("pool", tp=pooled.tp, mistakes=pooled.fn) as beat:
            beat.play(*(mean.leave() for mean in self.means), morph(self.beam, ledger), self.headline("pool"))
            beat.play(ledger.to(2.2, pooled=1.0), at="stack")
        text = words("same", right=COUNTS.correct, total=COUNTS.total, f1=pooled.f1)
        self.same = Text(text, self.region.part(0.36, 0.3, across=1, up=0.1), Style.TITLE)
        with self.beat("micro", f1=pooled.f1, right=COUNTS.correct, total=COUNTS.total) as beat:
            beat.play(ledger.reveal("micro.recall", "micro.precision"))
            beat.play(ledger.reveal("micro.f1"), at="f1")
            beat.play(self.same.enter(), at="same")
        self.keyframe("micro", **{cell.value: pooled[cell] for cell in (Cell.TP, Cell.FN, Cell.FP)})
        self.linger()

    def ten_times_the_cats(self) -> None:
        beam = self.beam.unhide("micro")
        self.copies = Driver(1).feed(with_more_cats, beam)
        with self.ask("guess", copies=CAT_COPIES) as beat:
            beat.play(
                self.same.leave(), morph(self.ledger, beam), self.headline("what_if", copies=CAT_COPIES)
            )
            beat.play(beam.sketch("called", beam.draw_called_dog), at="dog")
        risen = {how: f1_average(MANY_CATS, how) for how in (Average.WEIGHTED, Average.MICRO)}
        with self.clip("more-cats"), self.beat("rise", **risen) as beat:
            beat.play(self.headline("copies", copies=CAT_COPIES), beam.conceal("macro", run_time=0.3))
            beat.play(self.copies.glide(CAT_COPIES), until="weighted")

    def what_the_averages_hide(self) -> None:
        beam, room, counts = self.beam, self.region.part(0.5, 0.29, across=0, up=1), MANY_CATS.counts()
        foxes = AnimalRatio(room, MANY_CATS, title=words("fox_recall"), among=MANY_CATS.actual == FOX)
        foxes.hide("above", "below", "value")
        values = {"cats": counts["cat", "dog"], "dog": counts.against_rest("dog").f1}
        with self.beat("fall", macro=f1_average(MANY_CATS, Average.MACRO), **values) as beat:
            beat.play(beam.mute("weighted", "micro"))
            beat.play(beam.to(1.6, crowded=0.0, followed=0.0), at="vote")
            beat.play(beam.reveal("macro", "weighted", "micro"), by="macro")
        self.keyframe("fall")
        self.linger()
        with self.beat("choose") as beat:
            beat.play(
                beam.conceal("called"),
                beam.mute("macro"),
                self.headline("vote"),
                beam.to(1, crowded=1.0, followed=1.0),
            )
            beat.play(
                beam.reveal("macro"),
                beam.mute("weighted", "micro"),
                beam.to(1, crowded=0.0, followed=0.0),
                at="classes",
            )
            beat.play(beam.mute("macro"), foxes.enter(), foxes.gather("below", beam), at="none")
            beat.play(foxes.reveal("above", "value"), by="rare")
        self.play(foxes.leave(), beam.conceal(*Average), self.copies.glide(1, 0.6))
        self.play(beam.to(0.6, crowded=1.0, followed=1.0))
        self.close(keep=[beam])
