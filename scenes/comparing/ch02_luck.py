"""A test set is one draw, and its size sets how far its curve can stray."""

from metric_lectures.stage import Beat, Chapter, Driver, Pen, Style, words

from data import TEST_SETS, TRUTH
from widgets.people import Ranking
from widgets.population import HIGH, LOW, LatestSet, SampleSizeColumn, TrueCurve, hills


class Luck(Chapter):
    def construct(self) -> None:
        self.columns = self.region.columns(1, 1, 1, gap=0.6)
        self.few = SampleSizeColumn(5, 5, self.columns[0])
        self.the_whole_population()
        self.draw_again_and_again()
        self.more_cases()
        self.the_smaller_class()

    def the_whole_population(self) -> None:
        line, cloud = Ranking(self.region.rows(2, 3, gap=0.3)[0], compact=1), self.few.cloud
        left, right = self.region.halves()
        above, tray, below = left.rows(4, 1.5, 3.4, gap=0.1)
        for widget, region in ((cloud, right), (self.few.pile, below.inset(top=Style.TICK.size))):
            widget.region = widget.destination = region
        self.hills, self.tray = hills(self.region).hide("handle"), LatestSet(tray, cloud.data)
        self.truth, self.hills.coloured = TrueCurve(cloud).hide("name", "area"), 0.0
        self.count, threshold = (
            Driver(0, cloud, self.few.pile, self.tray),
            Driver(HIGH, self.hills, self.truth),
        )

        def classes(pen: Pen) -> None:
            style = Style.TITLE.at_most(self.hills.region.width / 21)
            pen.text("negatives", words("negatives"), self.hills.point(-2.1, 0.7), style)
            pen.text("positives", words("positives"), self.hills.point(3.3, 0.7), style)

        self.hills.sketch("classes", classes)
        self.add(line)
        with self.beat("hills", auc=TRUTH) as beat:
            beat.play(self.headline(), line.move(self.region), line.to(1.2, compact=0))
            beat.play(self.point_at(line["people"]), at="met")
            beat.play(line.leave(), self.point_at(), by="everyone")
            beat.play(self.hills.enter())
            beat.play(self.hills.reveal("classes"), at="hills")
            beat.play(self.hills.move(left.part(height=0.7)), by="slide")
            beat.play(
                cloud.enter(0.4),
                self.truth.enter(0.4),
                self.hills.reveal("handle", run_time=0.4),
                self.hills.to(0.4, coloured=1),
            )
            beat.play(threshold.glide(LOW), until="area")
            beat.play(self.hills.conceal("handle"), self.hills.to(0.5, coloured=0), self.truth.reveal("area"))
            beat.play(self.truth.reveal("name"), by="auc")
        self.play(self.hills.move(above, 0.8), self.truth.conceal("area"))

    def draw_again_and_again(self) -> None:
        cloud, pile, glide = self.few.cloud, self.few.pile, self.count.glide
        first, second, third = pile.data[:3]
        pile.source = self.tray.region.center
        with self.beat("draw", each=cloud.data[0].positives, first=first, second=second, third=third) as beat:
            beat.play(pile.enter(), self.tray.enter())
            beat.play(
                glide(1, 1), cloud.trace("newest", run_time=2), cloud.trace("ghosts", run_time=2), at="draw"
            )
            beat.play(glide(2, 0.8), by="second")
            beat.play(glide(3, 0.8), by="third")
        with self.clip("ghosts"), self.beat("ghosts", margin=self.few.margin) as beat:
            # The tray skips sets to stay readable, so a highlighted curve would not be its own.
            beat.play(cloud.conceal("newest", run_time=0.3))
            beat.play(glide(TEST_SETS), until="same")
            beat.play(pile.to(lit=1), cloud.reveal("margin"), by="margin")
        with self.ask("narrower") as beat:
            beat.play(self.point_at(cloud["margin"]), at="how")

    def more_cases(self) -> None:
        few, (_, plane, pile) = self.few, SampleSizeColumn.places(self.columns[0])
        self.some, self.many = (
            SampleSizeColumn(50, 50, self.columns[1]),
            SampleSizeColumn(500, 500, self.columns[2]),
        )
        some, many = self.some, self.many
        with self.beat(
            "more", some=some.total, many=many.total, middling=some.margin, narrow=many.margin
        ) as beat:
            going = self.hills.leave(), self.tray.leave(), self.truth.leave(0.2), self.point_at()
            beat.play(*going, few.cloud.move(plane), few.pile.move(pile))
            beat.play(few.title.enter(0.3), self.headline("more"))
            self.fill(beat, some, "some", "middling")
            self.fill(beat, many, "many", "narrow")
        with self.beat("root") as beat:
            beat.play(self.point_at(few.title["text"], many.title["text"]), at="data")
            beat.play(self.point_at(few.cloud["margin"], many.cloud["margin"]), at="width")
        self.keyframe("root")

    def the_smaller_class(self) -> None:
        positives, few, some = 10, self.few, self.some
        lopsided = SampleSizeColumn(positives, self.many.total - positives, self.columns[0])
        with self.beat(
            "smaller", many=lopsided.total, positives=positives, margin=lopsided.margin, some=some.total
        ) as beat:
            beat.play(*(widget.leave() for widget in few.widgets), by="rare")
            self.fill(beat, lopsided, "rare", "margin")
            beat.play(
                self.point_at(lopsided.cloud["margin"], some.cloud["margin"]),
                self.headline("smaller"),
                at="wider",
            )
        self.keyframe("smaller")
        self.close(keep=[some.cloud])

    def fill(self, beat: Beat, scatter: SampleSizeColumn, start: str, end: str) -> None:
        """Bring one size of test set on at the mark `start`, and finish drawing its sets by `end`."""
        count = Driver(0, scatter.cloud.hide("newest"), scatter.pile)
        beat.play(*(widget.enter(0.4) for widget in scatter.widgets), at=start)
        beat.play(count.glide(TEST_SETS), until=end)
        beat.play(scatter.pile.to(0.3, lit=1), scatter.cloud.reveal("margin", run_time=0.3))
