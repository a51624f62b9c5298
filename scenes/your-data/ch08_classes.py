"""Three or more classes: how large each is, what ignoring the scores achieves, and what the model does."""

import numpy as np

from metric_lectures.stage import Chapter, Role, Style, Text, TitleCard, numerals, own_data, words
from metrics_core import ENOUGH_PER_CLASS, folds_of

from data import class_counts, class_scores
from widgets.class_table import ClassTable, Column, Notes, Sizes, called
from widgets.layout import beside_notes
from widgets.title_cards import credit_in, set_the_scene


class MeetTheClasses(Chapter):
    def construct(self) -> None:
        self.counts, self.found = class_counts(), own_data().class_assessment
        self.left, self.right = beside_notes(self.region)
        classes = own_data().classes
        self.skipped = classes.skipped if classes else 0
        has_notes = self.skipped or own_data().credit
        self.table = Sizes(self.left if has_notes else self.region, np.zeros(len(self.counts.classes)))
        self.numbers = [f"sizes.{place}.number" for place in range(self.table.size)]
        self.largest = int(np.argmax(self.counts.sizes))
        lazy, accuracy = map(numerals.percent, (self.found.majority_accuracy, self.counts.accuracy or 0))
        self.said = {"lazy": lazy, "accuracy": accuracy}
        self.notes = Notes(
            self.right,
            {"lazy": (words("lazy"), lazy, Role.MUTED), "model": (words("model"), accuracy, Role.TEXT)},
        )
        set_the_scene(self)
        self.welcome()
        self.class_sizes()
        self.ignore_the_scores()
        self.one_answer()
        self.every_answer()
        self.close(keep=[self.table])

    def welcome(self) -> None:
        with self.beat("welcome", n=self.table.size) as beat:
            beat.play(TitleCard().enter())
            beat.wait_for("how")
            beat.play(self.leave(), self.table.hide(*self.numbers).enter(), self.headline("puzzle"))

    def class_sizes(self) -> None:
        table, names, sizes = self.table, self.counts.classes, self.counts.sizes
        above, below = self.right.rows(1, 2)
        smallest, credit = int(np.argmin(sizes)), credit_in(below)
        kind = "equal" if min(sizes) == max(sizes) else "unequal"
        said = {"largest": called(names[self.largest]), "smallest": called(names[smallest])}
        shown = {"total": self.counts.total, "n": table.size}
        with self.beat(
            f"sizes__{kind}", total=self.counts.total, most=max(sizes), fewest=min(sizes), **said
        ) as beat:
            beat.play(self.headline("cases", **shown), *(text.enter() for text in credit))
            beat.play(table.reveal(*self.numbers, run_time=1.6))
            self.keyframe("sizes", **shown)
            if kind == "unequal":
                beat.play(table.light(self.largest), at="largest")
                beat.play(table.light(smallest), at="smallest")
        if table.few:
            with self.beat("few__some", n=len(table.few), enough=ENOUGH_PER_CLASS) as beat:
                beat.play(table.light(*table.few))
        if self.skipped:
            with self.beat("skipped__rows", n=self.skipped) as beat:
                beat.play(Text(words("skipped__rows", n=self.skipped), above, Style.LABEL).enter())

    def ignore_the_scores(self) -> None:
        table = self.table
        right = table.sizes * (np.arange(table.size) == self.largest)
        blank = Notes(self.right, self.notes.notes | {"lazy": (words("lazy"), "?", Role.TEXT)})
        with self.ask("lazy", largest=called(self.counts.classes[self.largest])) as beat:
            beat.play(self.headline("what_if"), self.leave(keep=[table]), table.light())
            beat.play(table.to(right=right.astype(float)), table.move(self.left), at="answer")
            self.add(blank)
            beat.play(blank.reveal("lazy"))
        with self.beat("lazy_score", lazy=self.said["lazy"]) as beat:
            self.add(self.notes)
            beat.play(table.light(self.largest), blank.leave())
            beat.play(self.notes.reveal("lazy"), by="lazy")
            beat.play(table.light(), at="beat")

    def one_answer(self) -> None:
        """The case is made up, because a real case's scores are private."""
        classes, place = self.counts.classes, 1
        shares = 1.0 + np.arange(len(classes)) % 3
        shares[place] = max(6, len(classes))
        shares /= shares.sum()
        column = Column(words("one_case"), list(shares), list(map(numerals.rate, shares)))
        case, answer = ClassTable(self.left, {"scores": column}), classes[place]
        key = "answer" if class_scores().answers is None else "answer__own"
        with self.beat(key, answer=called(answer)) as beat:
            beat.play(self.headline(key), self.table.conceal("sizes"))
            self.remove(self.table).add(case.hide("scores"))
            beat.play(case.reveal(*case.keys("scores"), run_time=1.4))
            beat.play(case.light(place), at="highest")
        if tied := class_scores().tied_rows:
            with self.beat("ties__some", n=tied) as beat:
                beat.play(self.headline("ties__some", n=tied), case.light())
        self.play(case.conceal("scores", "lit", run_time=0.4))
        self.table.right = 0 * self.table.right
        self.remove(case).add(self.table)

    def every_answer(self) -> None:
        counts, table = self.counts, self.table
        kind = "gain" if counts.correct > max(counts.sizes) else "none"
        with self.clip("classes"), self.beat("accuracy", accuracy=self.said["accuracy"]) as beat:
            beat.play(self.headline("filled"), table.reveal("sizes"))
            beat.play(table.to(2, right=counts.table.diagonal().astype(float)), at="fill")
            beat.play(self.notes.reveal("model"), by="accuracy")
        self.fold_by_fold()
        with self.beat(f"accuracy__{kind}") as beat:
            beat.play(table.mute())
            beat.play(table.reveal(""), self.headline("hides"), at="hides")
        self.keyframe("accuracy", **self.said)

    def fold_by_fold(self) -> None:
        classes = own_data().classes
        accuracies = [fold.accuracy or 0 for fold in folds_of(classes)] if classes else []
        if len(accuracies) < 2:
            return
        said = {"low": numerals.percent(min(accuracies)), "high": numerals.percent(max(accuracies))}
        with self.beat("folds__known", n=len(accuracies), **said) as beat:
            beat.play(self.headline("folds__known", **said))
