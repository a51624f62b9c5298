"""What picking the best does to a score, and the three questions to ask of any comparison."""

import numpy as np

from metric_lectures.stage import (
    Chapter,
    CurveCloud,
    DotPile,
    Driver,
    Pen,
    Role,
    Span,
    Style,
    Text,
    TitleCard,
    Weight,
    Widget,
    by,
    morph,
    words,
)
from metrics_core import chance_of_reaching
from metrics_core.examples import TRIES

from data import (
    CONTESTS,
    ONE_PAIR,
    TEN,
    aucs,
    contests,
    fresh_sets,
    tuned_threshold,
    tuning_sets,
    winners_retested,
)
from widgets.patients import Patients
from widgets.people import ModelGrid, as_good_as_ours, auc_axis, bare_ranking
from widgets.population import TunedSet
from widgets.tumours import Duel, lead_pile, streak_in

DOT = 0.015  # Narrow enough for the winners' dots to keep their size when they are tested again.


def mark_the_mean(pile: DotPile, label: str, up: float = 0.95) -> None:
    """Give a pile a hidden `mean`: a dashed line, with its words on the left."""
    mean = float(pile.data.mean())

    def draw(pen: Pen) -> None:
        pen.line("line", *pile.at(mean, [0, 1]), ink=Role.TEXT, weight=Weight.LINE, dashed=True)
        pen.text(
            "name", words(label, mean=mean), pile.at(mean, up) + by(-24), Style.NAME, pile.ink, align="right"
        )

    pile.sketch("mean", draw)


class Winner(Chapter):
    def construct(self) -> None:
        self.left, self.right = self.region.halves()
        self.contests = contests()
        self.winners = [aucs(models).max() for models in self.contests]
        self.keep_the_best()
        self.contest_after_contest()
        self.new_people()
        self.a_threshold_is_a_try()
        self.three_questions()
        self.farewell()

    def keep_the_best(self) -> None:
        line = bare_ranking(self.region)
        self.grid = grid = ModelGrid(self.region, self.contests)
        others = grid.keys("models")[1:]
        self.add(line)
        with self.beat("twenty", tries=TRIES, best=self.winners[0]) as beat:
            beat.play(self.headline())
            beat.play(morph(line, grid.hide(*others), keys={"people": "models.0.people"}), by="try")
            beat.play(grid.reveal(*others), until="keep")
            beat.play(grid.to(crowned=1), by="best")
        with self.ask("often", auc=TEN.auc, chance=chance_of_reaching(TEN), tries=TRIES) as beat:
            beat.play(self.headline("often", auc=TEN.auc, tries=TRIES), at="how")

    def contest_after_contest(self) -> None:
        grid = ModelGrid(self.left, self.contests, across=2, crowned=1.0)
        self.pile = pile = DotPile(
            self.winners, self.right, auc_axis(), step=ONE_PAIR, band=as_good_as_ours(), exact=True
        )
        count, chance = Driver(0.01, grid, pile), chance_of_reaching(TEN, TRIES)
        short = 1 - chance_of_reaching(TEN)

        def chances(pen: Pen) -> None:
            for name, up in (("one", 0.9), ("all", 0.66), ("best", 0.42)):
                number = words(f"{name}_is", short=short, none=1 - chance, chance=chance)
                ink = Role.CURVE if name == "best" else Role.TEXT
                pen.text(f"{name}.name", words(name, tries=TRIES, auc=TEN.auc), pile.at(0, up), align="left")
                pen.text(f"{name}.number", number, pile.at(0, up - 0.09), Style.TITLE, ink, align="left")

        pile.sketch("chances", chances)
        figures = {"short": short, "tries": TRIES, "none": 1 - chance, "chance": chance}
        with self.clip("winner"), self.beat("contests", total=CONTESTS, auc=TEN.auc, **figures) as beat:
            beat.play(morph(self.grid, grid, run_time=1))
            beat.play(pile.enter(0.3))
            beat.play(count.glide(CONTESTS), until="most")
            beat.play(pile.to(lit=1))
            beat.play(pile.reveal("chances.one"), by="one")
            beat.play(pile.reveal("chances.all"), by="all")
            beat.play(pile.reveal("chances.best"), by="chance")
        self.keyframe("contests", tries=TRIES, auc=TEN.auc, chance=chance)
        self.linger()
        self.grid = grid

    def new_people(self) -> None:
        won = DotPile(self.winners, self.region, auc_axis(), step=DOT, exact=True)
        fresh = DotPile(
            aucs(winners_retested()), self.region, auc_axis(), step=DOT, exact=True, ink=Role.THIRD
        )
        mark_the_mean(won, "chosen_on")
        mark_the_mean(fresh, "new_people", 0.6)
        fresh.source, count = won.seats()[0], Driver(0, fresh.hide("axis"))
        with self.beat("fresh", won=won.data.mean(), auc=fresh.data.mean()) as beat:
            beat.play(self.grid.leave(0.3), morph(self.pile, won), self.headline("fresh"))
            beat.play(won.reveal("mean"), by="won")
            self.add(fresh)
            beat.play(count.glide(CONTESTS), won.conceal("dots"), at="give", until="average")
            beat.play(fresh.reveal("mean", run_time=0.3))
            beat.play(self.headline("curse"), at="luck")
        self.keyframe("fresh")
        self.piles = [won, fresh]

    def a_threshold_is_a_try(self) -> None:
        (tuning, held_out), (above, below) = tuning_sets(), self.left.rows(1, 1, gap=0.3)
        cuts = [tuned_threshold(sweep) for sweep in tuning]
        tuned, fresh = (
            np.array([own.at(cut).accuracy for own, cut in zip(sets, cuts, strict=True)])
            for sets in (tuning, held_out)
        )
        upper, lower = self.region.rows(1, 1, gap=0.3)
        choose = TunedSet(self.region, tuning, title=words("choose"), chosen=cuts, threshold=3.5)
        report = TunedSet(lower, held_out, title=words("report"), chosen=cuts)
        changes = DotPile(
            100 * (fresh - tuned),
            self.right,
            Span(words("change"), -40, 20),
            step=5,
            exact=True,
            band=(-100, -1),
        )
        count = Driver(1, choose, report, changes)
        with self.beat("threshold", size=tuning[0].total, tuned=tuned[0], fresh=fresh[0]) as beat:
            beat.play(morph(self.piles, choose, run_time=0.8), self.headline("threshold"))
            beat.play(choose.to(threshold=-1.5), until="keep")
            beat.play(choose.to(threshold=cuts[0]), until="tuned")
            beat.play(choose.move(upper, 0.7), at="new")
            beat.play(report.enter(0.4))
        choose.threshold, falls = None, int(np.sum(fresh < tuned))
        with self.beat(
            "repeats", total=CONTESTS, falls=falls, tuned=tuned.mean(), fresh=fresh.mean()
        ) as beat:
            beat.play(choose.move(above), report.move(below))
            beat.play(changes.enter(0.4))
            beat.play(count.glide(CONTESTS), until="falls")
            beat.play(changes.to(lit=1), self.headline("falls", falls=falls, total=CONTESTS))
            beat.play(self.headline("means", tuned=tuned.mean(), fresh=fresh.mean()), at="average")
            beat.play(self.headline("rule"), report.mute(), at="choose")
            beat.play(report.reveal(""), at="report")
        self.keyframe("threshold")
        self.linger()
        self.tuning: list[Widget] = [changes, choose, report]

    def three_questions(self) -> None:
        streak, lead = streak_in(self.left), lead_pile(self.right).unhide("result")
        with self.beat("answer") as beat:
            beat.play(morph(self.tuning, streak.hide("dots"), run_time=0.8), self.headline("puzzle"))
            count = Driver(0, streak)
            streak.unhide("dots")
            beat.play(count.glide(len(streak.data[0])), until="yes")
            beat.play(lead.enter())
        titles, pictures = zip(*(column.rows(1, 5) for column in self.region.columns(1, 1, 1)), strict=True)
        small = Duel("perimeter", "radius", pictures[0])
        cloud = CurveCloud(fresh_sets(50, 50), pictures[1]).hide("newest")
        pile = DotPile(self.winners, pictures[2].part(height=0.85), auc_axis(0.6), step=ONE_PAIR, exact=True)
        with self.beat("questions") as beat:
            beat.play(lead.leave(), self.headline("questions"), morph(streak, small))
            beat.play(Text(words("which"), titles[0], Style.TITLE).enter(), at="which")
            answers: dict[str, Widget] = {"many": cloud, "tried": pile}
            for (name, picture), title in zip(answers.items(), titles[1:], strict=True):
                filling = Driver(0, picture).glide(len(picture.data), 2.5)
                beat.play(Text(words(name), title, Style.TITLE).enter(0.4), picture.enter(0.4), at=name)
                beat.play(filling)
        self.keyframe("questions")
        self.linger()

    def farewell(self) -> None:
        crowd = Patients(self.region.inset(top=Style.TITLE.line))

        def names(pen: Pen) -> None:
            for name, across in (("choose", 0.31), ("report", 0.86)):
                pen.text(name, words(name), self.region.point(across, 0.96), Style.NAME)

        with self.beat("farewell") as beat:
            beat.play(self.leave(), crowd.enter(1))
            beat.play(crowd.to(1.6, parted=1), crowd.sketch("sets", names, 1.6), at="aside")
            beat.play(self.headline("validation"), by="next")
        self.wait(1)
        self.heading = None
        self.play(self.leave(), TitleCard().enter())
        self.wait(2)
