"""What picking the best does to a score, and the three questions that close the course."""

from metric_lectures.stage import (
    Chapter,
    CurveCloud,
    DotPile,
    Driver,
    Pen,
    Piece,
    Role,
    Style,
    Text,
    TitleCard,
    Widget,
    words,
)
from metrics_core import Metric, chance_of_reaching
from metrics_core.examples import TRIES

from data import CONTESTS, ONE_PAIR, ROUNDS, TEN, aucs, contests, fresh_sets, tuning_sets, winners_retested
from widgets.people import ModelGrid, Ranking, as_good_as_ours, auc_axis
from widgets.population import HIGH, TunedSet
from widgets.tumours import leaderboard, paired_cloud


class Winner(Chapter):
    def construct(self) -> None:
        self.contests = contests()
        self.winners = [aucs(models).max() for models in self.contests]
        self.keep_the_best()
        self.contest_after_contest()
        self.new_people()
        self.a_threshold_is_a_try()
        self.three_questions()
        self.farewell()

    def keep_the_best(self) -> None:
        self.grid = grid = ModelGrid(self.region, self.contests).hide("models")
        self.add(grid)
        with self.beat("twenty", tries=TRIES, best=self.winners[0]) as beat:
            beat.play(self.headline(), grid.reveal(*grid.keys("models"), run_time=4))
            beat.play(self.point_at(grid["models.0.people"]), at="shuffle")
            beat.play(grid.to(crowned=1), self.point_at(), at="best")
        with self.ask("often", auc=TEN.auc, chance=chance_of_reaching(TEN), tries=TRIES) as beat:
            beat.play(self.headline("often", auc=TEN.auc, tries=TRIES), at="how")

    def contest_after_contest(self) -> None:
        above, below = self.region.rows(1, 1, gap=0.3)
        self.pile = pile = DotPile(self.winners, below, auc_axis(), step=ONE_PAIR, band=as_good_as_ours())
        chance, count = chance_of_reaching(TEN, TRIES), Driver(0, self.grid, pile)
        alone = chance_of_reaching(TEN)

        def chances(pen: Pen) -> None:
            for name, tries, up, ink in (("one", 1, 0.72, Role.MUTED), ("best", TRIES, 0.3, Role.CURVE)):
                share = words(f"share_{name}", chance=alone if tries == 1 else chance)
                pieces: list[Piece] = [(words("tries", n=tries), ink), (share, ink, Style.NUMBER)]
                pen.phrase(name, pieces, pile.at(0.55, up), Style.BODY, align="right")

        pile.sketch("chances", chances)
        with self.clip("winner"), self.beat("contests", chance=chance) as beat:
            beat.play(self.grid.move(above, 0.8))
            beat.play(pile.enter(0.3))
            beat.play(count.glide(CONTESTS), until="exact")
            beat.play(pile.to(lit=1), pile.reveal("chances.one"))
            beat.play(pile.reveal("chances.best"), by="chance")
        self.keyframe("contests", tries=TRIES, auc=TEN.auc, chance=chance)

    def new_people(self) -> None:
        pile, (above, below) = self.pile, self.region.rows(1, 1, gap=0.3)
        fresh = DotPile(aucs(winners_retested()), below, auc_axis(), step=ONE_PAIR, ink=Role.SECOND)
        count = Driver(0, fresh)
        for own, name in ((pile, "chosen_on"), (fresh, "new_people")):

            def title(pen: Pen, own: DotPile = own, name: str = name) -> None:
                pen.text("name", words(name), own.at(0, 0.86), Style.BODY, own.ink, align="left")
                pen.text(
                    "mean",
                    words("mean", auc=own.data.mean()),
                    own.at(0, 0.62),
                    Style.TITLE,
                    own.ink,
                    align="left",
                )

            own.sketch("title", title)
        with self.beat("fresh", auc=fresh.data.mean()) as beat:
            beat.play(self.grid.leave(), pile.conceal("chances.one", "chances.best"), self.headline("fresh"))
            beat.play(pile.move(above), pile.to(lit=0), pile.reveal("title"))
            fresh.source = pile.seats()[0]
            beat.play(fresh.unhide("title.name").enter(0.4))
            beat.play(count.glide(CONTESTS), until="average")
            beat.play(fresh.reveal("title.mean", run_time=0.3))
            beat.play(self.point_at(pile["dots"]), at="luck")
        self.keyframe("fresh")

    def a_threshold_is_a_try(self) -> None:
        (tuning, held_out), (above, below) = tuning_sets(), self.region.rows(1, 1)
        best = tuning.best(Metric.ACCURACY)
        choose, report = (
            TunedSet(above, tuning, title=words("choose")),
            TunedSet(below, held_out, title=words("report")),
        )
        cut = tuning.thresholds[best.step : best.step + 2].mean()
        threshold = Driver(0.7 * HIGH, choose, report)
        with self.beat("threshold", tuned=best.accuracy, fresh=held_out.at(cut).accuracy) as beat:
            beat.play(self.leave(), self.headline("threshold"))
            beat.play(choose.enter())
            beat.play(threshold.glide(-1.5), until="keep")
            beat.play(threshold.glide(cut), until="tuned")
            beat.play(report.enter(), at="new")
            beat.play(self.headline("rule"), self.point_at(choose["title"]), at="choose")
            beat.play(self.point_at(report["title"]), at="report")
        self.keyframe("threshold")

    def three_questions(self) -> None:
        board = leaderboard(self.region, "perimeter", "radius")
        titles, pictures = zip(
            *(column.rows(1, 4) for column in self.region.part(height=0.9).columns(1, 1, 1)), strict=True
        )
        pile = DotPile(self.winners, pictures[2].part(height=0.8), auc_axis(0.4), step=ONE_PAIR)
        left, right = self.region.halves()
        streak = paired_cloud(left, "perimeter", "radius").hide("newest")
        count = Driver(0, streak)
        answers: dict[str, Widget] = {
            "many": CurveCloud(fresh_sets(50, 50), pictures[1]).hide("newest"),
            "tried": pile,
        }
        with self.beat("answer") as beat:
            beat.play(self.leave(), self.headline("puzzle"))
            beat.play(board.enter())
            beat.play(board.move(right.part(height=0.7), 0.8), by="yes")
            beat.play(streak.enter(0.3))
            beat.play(count.glide(ROUNDS), until="alone")
            beat.play(self.point_at(board["rows.0.value"], board["rows.1.value"]))
        with self.beat("questions") as beat:
            beat.play(board.leave(), self.headline("questions"), streak.move(pictures[0]))
            beat.play(Text(words("which"), titles[0], Style.TITLE).enter(), at="which")
            for (name, picture), title in zip(answers.items(), titles[1:], strict=True):
                beat.play(Text(words(name), title, Style.TITLE).enter(), picture.enter(), at=name)
        self.keyframe("questions")

    def farewell(self) -> None:
        line = Ranking(self.region).hide("wrong", "pairs", "auc")
        with self.beat("farewell") as beat:
            self.heading = None
            beat.play(self.leave())
            beat.play(line.enter())
            beat.play(line.trace("wrong", run_time=2), at="counting")
            beat.play(line.reveal("pairs", "auc"), by="count")
        self.wait(1)
        self.play(self.leave())
        self.play(TitleCard().enter())
        self.wait(2)
