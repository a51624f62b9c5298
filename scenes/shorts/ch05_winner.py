"""From `comparing`: the best of many models that know nothing looks good, until it meets new people."""

from metric_lectures.stage import Chapter, Driver, words, written

from data import AVERAGE, BEST, LAST_SHOWN, MODELS, RERUNS, RETESTS, SHUFFLES, TEN, TYPICAL, winner_of
from widgets.league import CHAMPION, League, Ranking, Trophy, auc_of, places_among
from widgets.scoreboard import NamedNumber, Scoreboard, board_and_picture

CONTESTS = [MODELS, *RERUNS]
CHAMPIONS = [winner_of(contest) for contest in CONTESTS]


class Winner(Chapter):
    def construct(self) -> None:
        top, below = board_and_picture(self.region)
        trophy, ranking = Trophy(below.part(0.9, 0.9)), Ranking(below, SHUFFLES)
        league = League(below, CONTESTS).hide("models", "scale", "before", "guess")
        score = NamedNumber(
            lambda count: written(auc_of(places_among(SHUFFLES, count))), words("score"), CHAMPION
        )
        board, shuffles = Scoreboard(top, score), Driver(1, ranking)
        self.open_on(trophy, board, heading="hook")

        own = MODELS[BEST]
        wrong = round(own.pairs - own.ordered_pairs)
        pairs = NamedNumber(written(own.pairs), words("pairs"), CHAMPION)
        ordered = NamedNumber(words("tally", n=own.pairs - wrong, of=own.pairs), words("ordered"), CHAMPION)
        with self.beat("hook", people=TEN.total, pairs=own.pairs, wrong=wrong, auc=own.auc) as beat:
            beat.play(trophy.move(below), until="job")
            beat.play(board.turn_to(), run_time=0.2)
            beat.play(trophy.move(top.square().part(0.9, 0.9), 0.5), ranking.enter(0.9), self.headline("job"))
            aside = top.square(across=0).part(0.8, 0.8, across=0)
            beat.play(shuffles.glide(0, 1.1), trophy.move(aside, 1.1), at="sick")
            beat.play(ranking.to(1.2, linked=1), board.turn_to(pairs), at="pairs")
            beat.play(ranking.mute("right"), board.turn_to(ordered), at="wrong")
            beat.play(board.turn_to(score), ranking.reveal("right"), by="score")

        shuffles.drive(board)
        with self.clip("shuffle"), self.beat("shuffle") as beat:
            beat.play(self.headline("shuffle"), trophy.leave(), ranking.to(0.5, crowned=0))
            beat.wait_for("shuffle")
            for count in range(1, len(SHUFFLES)):
                beat.play(shuffles.glide(count, 0.7))
                self.wait(0.2)

        best = NamedNumber(lambda count: written(CHAMPIONS[round(count)].auc), words("best"), CHAMPION)
        with self.beat("trick", tries=len(MODELS)) as beat:
            beat.play(self.headline("trick"))
            beat.play(ranking.conceal("names", run_time=0.2), ranking.to(0.5, linked=0), by="tried")
            self.add(league)
            # From the edges inward, in the room that the shrinking cards leave.
            models = sorted(range(len(MODELS)), key=lambda model: -abs(model - LAST_SHOWN))
            beat.play(
                ranking.move(league.order(LAST_SHOWN), 0.9),
                league.reveal(*(f"models.{model}" for model in models), "scale", run_time=1.1),
                board.turn_to(NamedNumber(written(len(MODELS)), words("tries"))),
            )
            self.remove(ranking)
            contests = Driver(0, league, board)
            beat.play(league.to(0.5, crowned=1), board.turn_to(best), at="best")

        with self.beat("rerun", auc=TYPICAL) as beat:
            beat.play(self.headline("rerun"))
            beat.wait_for("again")
            for count in range(1, len(CONTESTS)):
                beat.play(contests.glide(count, 0.6))
                self.wait(0.4)
            beat.play(board.turn_to(NamedNumber(written(TYPICAL), words("typical"), CHAMPION)), by="auc")

        retests = League(below, [RETESTS], retests=True, crowned=1).hide("models", "before", "guess")
        chosen = NamedNumber(written(own.auc), words("chosen"), CHAMPION)
        tested = NamedNumber(written(AVERAGE), words("tested"))
        with self.beat("fresh", groups=len(RETESTS), auc=AVERAGE) as beat:
            league.follow(1).load([MODELS, CONTESTS[-1]])
            beat.play(league.to(0.7, value=0), board.turn_to(chosen), self.headline("fresh"))
            beat.wait_for("new")
            self.add(retests)
            beat.play(retests.arrive("before", league[f"models.{BEST}.bar"], 0.5), league.leave(0.5))
            beat.play(retests.reveal(*retests.keys("models")), until="scatter")
            beat.play(retests.to(1.2, levelled=1), board.turn_to(chosen, tested), by="auc")
            beat.play(retests.reveal("guess"), at="coin")

        with self.beat("moral") as beat:
            beat.play(self.headline("moral"), retests.to(1.2, levelled=0), retests.conceal("guess.name"))
        self.keyframe("fresh")
        self.wait(1)
