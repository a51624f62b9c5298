"""What picking the best does to a score, and the three questions to ask of any comparison."""

from metric_lectures.stage import (
    Chapter,
    CurveCloud,
    DotPile,
    Driver,
    Pen,
    Role,
    Style,
    Text,
    TitleCard,
    Weight,
    Widget,
    by,
    in_cut,
    morph,
    words,
)
from metrics_core import breast_cancer_measurements, chance_of_reaching
from metrics_core.examples import TRIES

from data import CONTESTS, ONE_PAIR, TEN, aucs, contests, on_resamples, winners_retested
from widgets.chance import Shortfall
from widgets.draws import as_good_as_ours, auc_axis
from widgets.patients import Patients
from widgets.people import ModelGrid, bare_ranking
from widgets.tumours import lead_pile, streak_in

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
        self.try_after_try()
        self.contest_after_contest()
        self.new_people()
        if in_cut("paired"):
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

    def try_after_try(self) -> None:
        self.shortfall = plot = Shortfall(self.region)
        count, chance, short = Driver(1, plot), chance_of_reaching(TEN, TRIES), 1 - chance_of_reaching(TEN)
        with self.beat(
            "chain", short=short, tries=TRIES, none=1 - chance, chance=chance, auc=TEN.auc
        ) as beat:
            beat.play(morph(self.grid, plot, run_time=0.8))
            beat.play(count.glide(4), at="next", until="on")
            beat.play(count.glide(TRIES), until="all")
            beat.play(plot.reveal("lucky"), at="rest")
        self.keyframe("chain", tries=TRIES, auc=TEN.auc, chance=chance)

    def contest_after_contest(self) -> None:
        grid = ModelGrid(self.left, self.contests, across=2, crowned=1.0)
        self.pile = pile = DotPile(
            self.winners, self.right, auc_axis(), step=ONE_PAIR, band=as_good_as_ours(), exact=True
        )
        count = Driver(0.01, grid, pile)
        reached = sum(auc >= TEN.auc for auc in self.winners)

        def tally(pen: Pen) -> None:
            pen.text(
                "count",
                words("of", n=reached, total=CONTESTS),
                pile.at(0, 0.8),
                Style.TITLE,
                Role.CURVE,
                align="left",
            )
            pen.text("name", words("reach", auc=TEN.auc), pile.at(0, 0.7), Style.NAME, align="left")

        with self.clip("winner"), self.beat("contests", total=CONTESTS, auc=TEN.auc, reached=reached) as beat:
            beat.play(morph(self.shortfall, grid, run_time=0.8))
            beat.play(pile.enter(0.3))
            beat.play(count.glide(CONTESTS), until="most")
            beat.play(pile.to(lit=1), pile.sketch("tally", tally))
        self.keyframe("contests", auc=TEN.auc)
        self.linger()
        self.grid = grid

    def new_people(self) -> None:
        won = DotPile(self.winners, self.region, auc_axis(), step=DOT, exact=True)
        fresh = DotPile(
            aucs(winners_retested()), self.region, auc_axis(), step=DOT, exact=True, ink=Role.SECOND
        )
        mark_the_mean(won, "chosen_on")
        mark_the_mean(fresh, "new_people", 0.6)
        fresh.source, count = won.seats()[0], Driver(0, fresh.hide("axis"))
        with self.beat("fresh", won=won.data.mean(), auc=fresh.data.mean()) as beat:
            beat.play(self.grid.leave(0.3), morph(self.pile, won), self.headline("winners", total=CONTESTS))
            beat.play(won.reveal("mean"), by="won")
            beat.play(self.headline("fresh"), at="give")
            self.add(fresh)
            beat.play(count.glide(CONTESTS), won.conceal("dots"), until="average")
            beat.play(fresh.reveal("mean", run_time=0.3))
            beat.play(self.headline("curse"), at="luck")
        self.keyframe("fresh")
        self.piles = [won, fresh]

    def three_questions(self) -> None:
        streak, lead = streak_in(self.left), lead_pile(self.right).unhide("result")
        with self.beat("answer") as beat:
            beat.play(morph(self.piles, streak.hide("dots"), run_time=0.8), self.headline("puzzle"))
            count = Driver(0, streak)
            streak.unhide("dots")
            beat.play(count.glide(len(streak.data[0])), until="yes")
            beat.play(lead.enter())
        pictures: dict[str, Widget] = {
            "many": CurveCloud(on_resamples("perimeter", 30), self.left).hide("newest"),
            "tried": ModelGrid(self.left, self.contests, across=2, crowned=1.0),
        }
        places = self.right.part(height=0.7).rows(1, 1, 1)
        which, *others = (
            Text(words(name), place, Style.TITLE)
            for name, place in zip(("which", *pictures), places, strict=True)
        )
        shown: Widget = streak
        with self.beat("questions", measured=len(breast_cancer_measurements())) as beat:
            beat.play(self.headline("questions"))
            beat.play(lead.leave(0.3), by="which")
            beat.play(which.enter(0.4))
            for (name, picture), question in zip(pictures.items(), others, strict=True):
                beat.play(morph(shown, picture, run_time=0.7), question.enter(0.4), at=name)
                shown = picture
        self.keyframe("questions")
        self.linger()

    def farewell(self) -> None:
        crowd = Patients(self.region.inset(top=Style.TITLE.line))

        def names(pen: Pen) -> None:
            for name, across in (("choose", 0.31), ("report", 0.86)):
                pen.text(name, words(name), self.region.point(across, 0.96), Style.NAME)

        with self.beat("threshold") as beat:
            beat.play(self.leave(), crowd.enter(1), self.headline("threshold"))
            parting = crowd.to(1.6, parted=1), crowd.sketch("sets", names, 1.6)
            beat.play(*parting, self.headline("rule"), at="aside")
        self.keyframe("threshold")
        with self.beat("farewell") as beat:
            beat.play(self.headline("validation"), by="next")
        self.wait(1)
        self.heading = None
        self.play(self.leave(), TitleCard().enter())
        self.wait(2)
