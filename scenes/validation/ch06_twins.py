"""A test case with a near copy among the training cases is no test: patients' scans, and days in a row."""

import numpy as np
from manim import Animation, Succession

from metric_lectures.stage import Chapter, Style, Text, in_cut, words

from data import FOLDS, HOSPITAL, PATIENTS, RUNS, SCANS, TEST_DAYS, Scans, weather_accuracy
from widgets.cards import TEST, dimmed_but, seats
from widgets.folds import FoldPiles, in_piles
from widgets.rules import three_splits
from widgets.scans import Days, ScanDeck, by_patient


class Twins(Chapter):
    def construct(self) -> None:
        self.scans = Scans.drawn(HOSPITAL)
        self.deck = ScanDeck(self.region, self.scans)
        self.footer = self.region.part(height=0.13, up=0)
        self.patients_and_scans()
        self.deal_by_scan()
        self.find_the_twins()
        self.deal_by_patient()
        self.days_in_a_row()

    def patients_and_scans(self) -> None:
        deck, hundred = self.deck.hide("patients"), FoldPiles(self.region)
        places = np.empty_like(deck.places)  # Each of the hundred goes to a scan with the same label.
        places[hundred.data.argsort(kind="stable")] = deck.places[deck.data.argsort(kind="stable")]
        with self.beat("patients", patients=PATIENTS, scans=SCANS) as beat:
            if in_cut("peeking"):
                self.add(hundred)
                beat.play(hundred.to(2, places=places, card_width=deck.card_width), self.headline("patients"))
                beat.play(hundred.leave(), deck.enter(0.5))
            else:
                beat.play(deck.enter(), self.headline("patients"))
            beat.play(deck.reveal("patients"), at="patients")
            beat.play(deck.to(0.6, presence=dimmed_but(deck.data)), at="labels")
        self.play(deck.to(0.3, presence=1.0))

    def every_fold(self, folds: np.ndarray) -> Animation:
        deck, steps = self.deck, []
        for fold in range(FOLDS):
            is_test = 1.0 * (folds == fold)
            steps += [deck.to(down=is_test, tested=is_test), deck.to(down=0.0, marked=1.0 * (folds <= fold))]
        return Succession(*steps)

    def deal_by_scan(self) -> None:
        deck, folds = self.deck, self.scans.folds(by_patient=False)
        order = np.random.RandomState(0).permutation(len(folds))
        deck.is_right = self.scans.is_right(by_patient=False)
        accuracy = float(deck.is_right.mean())
        self.score = Text(words("by_scan", accuracy=accuracy), self.footer, Style.NUMBER, TEST)
        with self.beat("scans", accuracy=accuracy) as beat:
            piles = self.region.inset(top=100, bottom=145).columns(*[1] * FOLDS, gap=1.1)
            places = in_piles(piles, folds, order, (4, 5))
            beat.play(
                deck.deal(order, places=places),
                deck.conceal("patients"),
                self.headline("scans"),
                until="dealt",
            )
            beat.play(self.every_fold(folds), until="accuracy")
            beat.play(self.score.enter(0.4), deck.to(0.4, tested=0.0))
        with self.ask("how") as beat:
            beat.play(self.headline("how"))
        deck.is_test = folds == 0

    def find_the_twins(self) -> None:
        deck, rows = self.deck, np.arange(len(self.scans.labels))
        deck.threaded = rows == rows[deck.is_test][0]
        pair, places = [rows[deck.threaded][0], *deck.twins], deck.places
        close_up, is_pair = places.copy(), np.isin(rows, pair)
        close_up[pair] = seats(self.region.part(0.6, 0.5, up=0.2), 2, 1)
        with self.beat("twin") as beat:
            beat.play(self.score.leave(), deck.hold_out(deck.is_test))
            beat.play(deck.to(1.4, reached=1, presence=dimmed_but(is_pair)), at="thread")
            beat.play(
                deck.to(
                    1.2, places=close_up, card_width=np.where(is_pair, 300.0, 72), presence=1.0 * is_pair
                ),
                self.headline(),
                at="twin",
            )
        with self.clip("twins"), self.beat("twins") as beat:
            beat.play(
                deck.to(0.9, places=places, card_width=72.0, presence=dimmed_but(deck.is_test), reached=0)
            )
            deck.threaded = deck.is_test
            beat.play(deck.to(1.2, reached=1, presence=dimmed_but(deck.is_test | np.isin(rows, deck.twins))))
            beat.play(deck.to(2.4, places=by_patient(self.region)), deck.reveal("patients"), at="sort")
        self.keyframe("twins")
        self.linger()

    def deal_by_patient(self) -> None:
        deck, folds = self.deck, self.scans.folds(by_patient=True)
        is_right, rows = self.scans.is_right(by_patient=True), np.arange(len(folds))
        accuracy = float(is_right.mean())
        self.score = Text(words("by_patient", accuracy=accuracy), self.footer, Style.NUMBER, TEST)
        with self.beat("groups", accuracy=accuracy) as beat:
            beat.play(deck.to(0.6, reached=0, presence=1.0), self.headline("groups"))
            usual = min(range(FOLDS), key=lambda fold: abs(is_right[folds == fold].mean() - accuracy))
            deck.is_test = deck.threaded = folds == usual
            deck.is_right = is_right
            beat.play(deck.hold_out(deck.is_test, 1), at="together")
            beat.play(
                deck.to(1, reached=1, presence=dimmed_but(deck.is_test | np.isin(rows, deck.twins))),
                at="stranger",
            )
            beat.play(deck.to(0.3, reached=0, presence=1.0), at="folds")
            beat.play(self.every_fold(folds), until="accuracy")
            beat.play(self.score.enter(0.4), deck.to(0.4, tested=0.0))
        self.keyframe("groups", accuracy=accuracy)
        self.linger()

    def days_in_a_row(self) -> None:
        above, below = self.region.rows(1, 1, gap=0.3)
        shuffled, ahead = Days(above, future=False), Days(below, future=True)
        random, future = (weather_accuracy(future=own) for own in (False, True))
        with self.beat("days", runs=RUNS, accuracy=random) as beat:
            shuffled.hide("name", "mean")
            beat.play(self.deck.leave(0.3), self.score.leave(0.3), self.headline("days"), run_time=0.3)
            beat.play(shuffled.enter(0.4), ahead.hide("name", "mean").enter(0.4))
            beat.play(shuffled.hold_out(shuffled.is_test), shuffled.reveal("name"), ahead.mute(), at="random")
            beat.play(shuffled.to(1, reached=1), at="join")
            beat.play(shuffled.to(0.7, down=0.0, judged=1), at="close")
            beat.play(shuffled.reveal("mean"), by="accuracy")
        with self.beat("future", days=TEST_DAYS, accuracy=future) as beat:
            beat.play(ahead.reveal(""), self.headline("future"))
            beat.play(ahead.hold_out(ahead.is_test), ahead.reveal("name"), at="past")
            beat.play(ahead.to(1, reached=1), at="join")
            beat.play(ahead.to(0.7, down=0.0, judged=1), at="misses")
            beat.play(ahead.reveal("mean"), by="accuracy")
        self.keyframe("future")
        self.linger()
        last = three_splits(self.region)[-1]
        self.play(shuffled.leave(), ahead.conceal("name", "mean", "marks", "threads", "time"))
        self.play(ahead.to(0.6, places=last.places, card_width=last.card_width, tested=0.0))
        self.close(keep=[ahead])
