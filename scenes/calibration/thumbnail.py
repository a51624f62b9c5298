"""The thumbnail: a forecast of near certainty, beside a sunny day."""

from metric_lectures.stage import Chapter, Pen, Role, Style, Widget, words

from data import BOLD, SUREST, percent
from widgets.weather import Sky

_HUGE = Style(2.4 * Style.HERO.size, bold=True)


class Claim(Widget[None]):
    """The bold forecaster's highest forecast, and how the day turned out."""

    def draw(self, pen: Pen) -> None:
        region, width = self.region, self.region.width
        pen.text(
            "said",
            percent(BOLD.says(SUREST)),
            region.point(0, 0.8),
            _HUGE,
            BOLD.ink,
            align="left",
            room=width,
        )
        pen.text("of_rain", words("claim"), region.point(0, 0.46), Style.HERO, align="left", room=width)
        twist = Style(1.5 * Style.HERO.size, bold=True)
        pen.text("twist", words("twist"), region.point(0, 0.13), twist, Role.THIRD, align="left", room=width)


class Thumbnail(Chapter):
    def construct(self) -> None:
        left, right = self.region.inset(top=-Style.TITLE.line, bottom=Style.LABEL.line).columns(3, 2)
        self.add(Claim(left), Sky(right).hide("unknown"))
