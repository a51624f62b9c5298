"""The rows of `--data` on a ruler, under a slider."""

from cast import assert_parts
from manim import FadeIn

from metric_lectures.stage import (
    Box,
    Chapter,
    Cut,
    Label,
    Look,
    OwnData,
    Readout,
    Ruler,
    RulerAxis,
    ScorePicture,
    Slider,
    Spacing,
    at,
    own_data,
    words,
    written,
)
from metrics_core import Cell

AREA = Box(200, 300, 1500, 440)


class Data(Chapter):
    def construct(self):
        data = own_data()
        assert isinstance(data, OwnData) and data.given is data.rows and not data.is_example
        assert (data.positive_name, data.negative_name, data.unit) == ("ill", None, "mg")
        assert (data.class_name(False, words), data.score_name(words)) == ("negative", "level")
        assert data.goals.threshold == 4.5 and data.assessment and data.digest != OwnData().digest
        self.slide(self.measure(data.rows.sweep), data.unit)
        self.close()

    def measure(self, sweep):
        ruler = Ruler(sweep)
        assert ruler.sweep is sweep and ruler.spacing is Spacing.LINEAR and len(ruler.values) == 8
        assert 0 < ruler.place(1) < ruler.places([4, 8])[0] < 1 and list(ruler.scores_of(True)) == [
            8,
            7,
            5,
            3,
        ]
        assert (ruler.nobody.flagged, ruler.everybody.flagged, ruler.short_threshold(2)) == (0, 8, 7)
        assert ruler.cut_at(ruler.place(6.5)).step == ruler.cut(2).step == 2
        assert "4" in ruler.ticks().values() and len(ruler.round_scores(3)) == 3
        return ruler

    def slide(self, ruler, unit):
        picture = ScorePicture(ruler, AREA)
        assert picture.seating.look is Look.FIGURES
        assert_parts(picture.of_class(True), picture.parts[Cell.TP], picture.parts[Cell.FN])
        picture.arrange_as(picture.seating.by_class(AREA, 40))
        layout = picture.seating.by_score(AREA, headroom=20)
        axis = RulerAxis(ruler, layout)
        assert_parts(axis, axis.floors, axis.numbers)
        with self.beat("rows") as beat:
            beat.play(FadeIn(picture), until=0.4)
            beat.play(picture.rearrange(layout, run_time=1), FadeIn(axis), until=1)

        slider = Slider(ruler, ruler.nobody, layout.lanes[True].joined(layout.lanes[False]), unit)
        seen = []

        def count(cut):
            seen.append(cut)
            return written(cut.flagged)

        readout = Readout(Label("0", at(960, 880)), count)
        slider.drive(picture, readout)
        assert slider.ruler is ruler and slider.followers == [slider.handle, picture, readout]
        goal = ruler.cut_for(4.5)
        assert isinstance(goal, Cut) and (goal.sign, goal.number, goal.place) == (
            "≥",
            "4.5",
            ruler.place(4.5),
        )
        with self.beat("slide") as beat:
            beat.play(FadeIn(slider.handle, readout), until=0.2)
            beat.play(slider.glide(goal, run_time=1), until=1)
        assert slider.cut == goal and (slider.handle.pill.label.text, readout.label.text) == ("≥ 4.5 mg", "4")
        for cut in seen:
            if cut.step:  # On the way too, the printed number flags the rows that are counted.
                assert ruler.sweep.at(float(cut.number)).flagged == cut.flagged
        self.keyframe("slide")
        slider.release(readout)
        slider.jump(ruler.everybody)
        assert (slider.cut.flagged, readout.label.text) == (8, "4")
        picture.make_plain()
