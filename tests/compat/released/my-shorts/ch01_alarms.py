"""A filter that catches all the spam, and whose alarms are still mostly false."""

from metric_lectures.stage import Chapter, Glyph, Haystack, Style, Text, words
from metrics_core import Counts

MAIL = Counts(tp=4, fn=0, fp=12, tn=104)


class Alarms(Chapter):
    def construct(self) -> None:
        top, below = self.region.rows(1, 4)  # The region is clear of the captions and the app's buttons.
        mail = Haystack(MAIL, below.part(0.9, 0.9), columns=10, glyph=Glyph.ENVELOPE, progress=1)
        caught = Text(words("caught", share=MAIL.recall), top, Style.NUMBER)
        self.open_on(mail, caught, heading="hook")  # People scroll past an empty first frame.

        # A beat lasts as long as its narration, which is in en.toml under the same id.
        with self.beat("hook", flagged=MAIL.flagged) as beat:
            beat.play(mail.conceal("tn"), mail.line_up(below, columns=4), at="binned")
        with self.beat("answer", spam=MAIL.tp) as beat:
            beat.play(self.point_at(mail["tp"]), caught.leave())
            beat.play(Text(words("real", share=MAIL.precision), top, Style.NUMBER).enter())
        with self.beat("moral"):
            pass
        self.keyframe("binned")
