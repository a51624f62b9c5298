"""Two forecasters whom accuracy and ROC cannot tell apart, and a day that stays dry."""

from metric_lectures.stage import Chapter, Driver

from data import BOLD, CAREFUL, DATES, SUREST
from widgets.glasses import beside_diagram
from widgets.weather import CALL_FROM, DRY_DAY, Calendar, ForecastCards, SharedRoc, Sky, both, one_in

FIRST_WEEK = 7


class Forecasters(Chapter):
    def construct(self) -> None:
        self.left, right = beside_diagram(self.region)
        self.calendar = Calendar(self.region).hide("today")
        self.cards = ForecastCards(right).hide("careful", "bold")
        self.date = Driver(0, self.calendar, self.cards)
        self.add(self.calendar, self.cards)
        self.a_dead_heat()
        self.one_dry_day()
        self.close(keep=[self.calendar])

    def a_dead_heat(self) -> None:
        calendar, cards, days = self.calendar, self.cards, CAREFUL.days
        with self.beat("days", days=days.total, rainy=days.positives) as beat:
            beat.play(calendar.hide("days").reveal(*calendar.keys("days"), run_time=1.8))
            beat.play(calendar.move(self.left), self.headline("who"), by="two")
            beat.play(cards.reveal("careful", "bold"), calendar.reveal("today"))
            beat.play(self.date.glide(FIRST_WEEK), until="end")
        self.roc = roc = SharedRoc(self.left).hide("curve", "twin")
        call = days.at(CALL_FROM)
        with self.beat("tie", call=CALL_FROM, right=call.tp + call.tn, auc=days.auc) as beat:
            beat.play(calendar.conceal("today"))
            beat.play(calendar.to(judged=1, run_time=0.6), cards.conceal(*both("said")), at="call")
            beat.play(cards.reveal(*both("accuracy")), by="right")
            beat.play(calendar.leave(0.7), roc.enter(), at="roc")
            beat.play(roc.trace("curve"))
            beat.play(roc.trace("twin", run_time=1.6), at="same")
            beat.play(cards.reveal(*both("auc")), roc.reveal("area"), at="auc")
        self.keyframe("tie")
        self.linger()

    def one_dry_day(self) -> None:
        calendar, cards = self.calendar, self.cards
        sky = Sky(self.left).hide("sun", "verdict")
        said = {who.key: who.says(SUREST) for who in (CAREFUL, BOLD)}
        with self.ask("dry", **said) as beat:
            self.date.jump(DATES[DRY_DAY])
            results = cards.conceal(*both("accuracy"), *both("auc"))
            beat.play(self.roc.leave(), results, sky.enter(), self.headline("morning"))
            beat.play(cards.reveal("careful.said"), by="careful")
            beat.play(cards.reveal("bold.said"), by="bold")
            beat.play(sky.conceal("unknown", run_time=0.3), by="dry")
            beat.play(sky.reveal("sun", "verdict"), self.headline("wrong"))
        with self.beat("one_day", few=one_in(CAREFUL), many=one_in(BOLD)) as beat:
            beat.play(cards.reveal("careful.odds", "careful.one_in"), at="few")
            beat.play(cards.reveal("bold.odds", "bold.one_in"), at="many")
            beat.play(self.headline("one_day"), at="settle")
        self.keyframe("one_day")
        calendar.judged = 0
        with self.beat("promise", said=CAREFUL.says(SUREST)) as beat:
            beat.play(sky.conceal("verdict", run_time=0.3))
            beat.play(sky.move(calendar.tile(DRY_DAY), 1.6), calendar.enter(1.6))
            beat.play(sky.leave())
            beat.play(self.headline("promise", said=CAREFUL.says(SUREST)), at="check")
