"""A model that is right 99 times in 100, and catches nothing."""

from metric_lectures.stage import Chapter, TitleCard
from metrics_core.examples import FRAUD

from widgets.fraud import ModelCard, Payments, margin_beside


class Opening(Chapter):
    def construct(self) -> None:
        payments = Payments(self.region)
        card = ModelCard(margin_beside(payments, self.region))
        self.play(self.look_at(payments.close_up(cards=9), run_time=0.01))
        self.add(payments, card.hide("payments", "frauds", "model", "secret", "rule", "score", "verdict"))
        with self.beat("field", total=FRAUD.total, fraud=FRAUD.positives) as beat:
            beat.play(self.look_at(payments.close_up(cards=6)), until="solid")
            beat.play(self.look_at(run_time=3.2), at="back")
            beat.play(card.reveal("payments"))
            beat.play(card.reveal("frauds"), by="fraud")
        with self.ask("ship", accuracy=FRAUD.accuracy) as beat:
            beat.play(card.reveal("model", "secret"), by="model")
            beat.play(card.reveal("score"), by="score")
            beat.play(self.headline(), at="ask")
        with self.beat("inside") as beat:
            beat.play(card.conceal("secret", run_time=0.3), at="inside")
            beat.play(card.reveal("rule"))
            beat.play(payments.to(scanned=1), at="scan", until="scanned")
        with self.beat("missed", honest=FRAUD.tn) as beat:
            beat.play(payments.to(exposed=1), card.reveal("verdict"), self.headline("failure"), at="misses")
        self.keyframe("missed", fraud=FRAUD.fn)
        with self.beat("promise") as beat:
            payments.corner, payments.columns = payments.region.part(0.8, 0.8), 10
            beat.play(payments.conceal("honest"), at="left")
            beat.play(payments.to(gathered=1), until="title")
        self.heading = None
        self.play(self.leave(), TitleCard().enter())
        self.wait(2)
        self.close()
