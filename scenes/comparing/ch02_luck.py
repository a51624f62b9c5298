"""A test set is one draw, and its size sets how far its curve can stray."""

import numpy as np

from metric_lectures.stage import (
    Beat,
    Chapter,
    CurveCloud,
    Driver,
    Glyph,
    Layer,
    Pen,
    Style,
    by,
    morph,
    words,
)

from data import SIZES, TEST_SETS, TRUTH, fresh_sets
from widgets.draws import latest
from widgets.ladder import MARGINS, Ladder, size_name
from widgets.people import bare_ranking
from widgets.population import HIGH, LOW, Population, TrueCurve


class Luck(Chapter):
    def construct(self) -> None:
        self.left, self.right = self.region.halves()
        self.cloud = cloud = CurveCloud(fresh_sets(*SIZES[0]), self.right)
        self.hills = Population(self.region, cloud.data, risen=0.0)
        self.truth = TrueCurve(cloud).hide("name", "area")
        self.count, self.rung = Driver(0, cloud, self.hills), 0
        cloud.sketch(
            "size",
            lambda pen: pen.text(
                "", size_name(*SIZES[self.rung]), cloud.at(0.97, 0.18), Style.NAME, align="right"
            ),
        )
        self.the_whole_population()
        self.draw_again_and_again()
        self.more_cases()
        self.the_smaller_class()

    def the_whole_population(self) -> None:
        line, hills, truth = bare_ranking(self.region).unhide("pairs", "auc"), self.hills, self.truth
        self.add(line)
        with self.beat("hills", auc=TRUTH) as beat:
            beat.play(self.headline())
            beat.play(morph(line, hills, run_time=1.8), at="met")
            beat.play(hills.to(2.5, risen=1), at="hills")
            beat.play(hills.move(self.left), hills.conceal("people"), by="slide")
            hills.threshold = HIGH
            beat.play(
                self.cloud.enter(0.4),
                truth.enter(0.4),
                hills.hide("threshold").reveal("threshold", run_time=0.4),
            )
            beat.play(hills.to(threshold=LOW), truth.to(threshold=LOW), until="area")
            beat.play(hills.conceal("threshold", "flagged"), truth.reveal("area"))
            beat.play(truth.reveal("name"), by="auc")
        hills.threshold = None

    def draw_again_and_again(self) -> None:
        cloud, hills, (above, below) = self.cloud, self.hills, self.left.rows(3, 2, gap=0.2)
        self.ladder = ladder = Ladder(below).unhide("names.0")
        glide, (first, second) = self.count.drive(ladder).glide, ladder.data[:2]
        ladder.source = ladder.at(TRUTH, 0.95)

        def auc(pen: Pen) -> None:
            text = words("auc_is", auc=ladder.data[latest(cloud.value, stride=1)])
            pen.text("", text, cloud.at(0.97, 0.1) + by(down=-Style.TITLE.line), Style.TITLE, align="right")

        with self.beat("draw", each=SIZES[0][0], first=first, second=second) as beat:
            beat.play(hills.move(above), self.truth.conceal("area"))
            beat.play(ladder.enter(), hills.mute("hills"))
            beat.wait_for("draw")
            self.count.jump(0.01)
            hills.unhide("people")
            beat.play(glide(1, 2), cloud.trace("newest", run_time=2.5), cloud.trace("ghosts", run_time=2.5))
            beat.play(cloud.sketch("auc", auc))
            beat.play(glide(2, 1.4), by="second")
        with self.clip("ghosts"), self.beat("ghosts", margin=MARGINS[0]) as beat:
            # The hills skip sets to stay readable, so a highlighted curve would not be their own.
            beat.play(cloud.conceal("newest", "auc", run_time=0.3))
            beat.play(glide(TEST_SETS), until="same")
            beat.play(hills.reveal("hills"))
            beat.play(ladder.reveal("margins.0"), by="margin")
        with self.ask("narrower") as beat:
            beat.play(self.headline("narrower"), cloud.reveal("size"))

    def more_cases(self) -> None:
        ladder, (some, many) = self.ladder, map(sum, SIZES[1:3])
        self.count.release(self.hills, self.cloud)
        ladder.source = None
        with self.beat("more", some=some, many=many, middling=MARGINS[1], narrow=MARGINS[2]) as beat:
            beat.play(
                self.hills.leave(0.3), ladder.move(self.left), ladder.to(1.2, rungs=3), self.headline("more")
            )
            self.next_rung(beat, "some", "middling")
            self.next_rung(beat, "many", "narrow")
        copies = ladder.keys("copies")
        with self.beat("root") as beat:
            beat.play(self.cloud.leave(0.3), self.truth.leave(0.3), ladder.move(self.region))
            beat.play(ladder.arrive(copies, [ladder["margins.2.ruler"]] * len(copies), 3), at="copies")
            beat.play(self.headline("root"), at="data")
        self.keyframe("root")

    def the_smaller_class(self) -> None:
        ladder, cloud, size = self.ladder, self.cloud, SIZES[3]

        def positives(pen: Pen) -> None:
            sweep = cloud.data[-1]
            rises = np.flatnonzero(np.diff(sweep.tp))
            middles = cloud.at(sweep.fp[rises] / sweep.negatives, (sweep.tp[rises] + 0.5) / sweep.positives)
            for step, middle in enumerate(middles):
                pen.glyphs(str(step), Glyph.PERSON, middle + by(22), 24, layer=Layer.HANDLE)

        cloud.sketch("positives", positives)
        with self.beat(
            "smaller", many=sum(size), positives=size[0], margin=MARGINS[3], some=sum(SIZES[1])
        ) as beat:
            beat.play(ladder.conceal("copies", run_time=0.3))
            beat.play(ladder.move(self.left, 0.9), ladder.to(0.9, rungs=4), self.headline("count"))
            beat.play(cloud.enter(0.4), self.truth.enter(0.4))
            self.next_rung(beat, "rare", "margin")
            beat.play(ladder.mute("names.0", "margins.0", "names.2", "margins.2"), at="wider")
            beat.play(cloud.trace("newest", run_time=1.5), cloud.mute("ghosts"), at="steps")
            beat.play(cloud.reveal(*cloud.keys("positives"), run_time=2), self.headline("smaller"))
        self.keyframe("smaller")
        self.linger()
        self.play(cloud.conceal("size", "newest", "positives"), cloud.reveal("ghosts"), self.truth.leave())
        self.close(keep=[cloud])

    def next_rung(self, beat: Beat, start: str, end: str) -> None:
        """Clear the cloud by the mark `start`, and draw the next size of test set by `end`."""
        cloud, ladder = self.cloud, self.ladder
        beat.play(cloud.conceal("ghosts", "size", run_time=0.4), by=start)
        self.rung += 1
        curves = Driver(0, cloud.load(fresh_sets(*SIZES[self.rung])))
        cloud.unhide("ghosts", "size")
        ladder.unhide(f"names.{self.rung}")
        beat.play(curves.glide(TEST_SETS), self.count.glide((self.rung + 1) * TEST_SETS), until=end)
        beat.play(ladder.reveal(f"margins.{self.rung}", run_time=0.3))
