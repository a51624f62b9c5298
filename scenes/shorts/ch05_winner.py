"""From `comparing`: the best of many models that know nothing looks good, until it meets new people."""

from metric_lectures.stage import Chapter, Driver, words, written

from data import BEST, LAST_SHOWN, MODELS, RERUNS, RETESTED, SHUFFLES, TEN, TYPICAL, winner_of
from widgets.league import CHAMPION, League, Ranking, Trophy, auc_of, places_among, score_among
from widgets.scoreboard import NamedNumber, Scoreboard, board_and_picture

CONTESTS = [MODELS, *RERUNS]
CHAMPIONS = [winner_of(contest) for contest in CONTESTS]
TWO_TESTS = [MODELS[BEST], RETESTED[BEST]]


class Winner(Chapter):
    def construct(self) -> None:
        top, below = board_and_picture(self.region)
        trophy, ranking = Trophy(below.part(0.9, 0.9)), Ranking(below, SHUFFLES)
        league = League(below, CONTESTS).hide("models", "guess")
        score = NamedNumber(
            lambda count: written(auc_of(places_among(SHUFFLES, count))), words("score"), CHAMPION
        )
        board, shuffles = Scoreboard(top, score), Driver(1, ranking)
        self.open_on(trophy, board, heading="hook")

        own = MODELS[BEST]
        wrong = round(own.pairs - own.ordered_pairs)
        with self.beat("hook", people=TEN.total, pairs=own.pairs, wrong=wrong, auc=own.auc) as beat:
            beat.play(trophy.move(below), until="job")
            beat.play(board.turn_to(), run_time=0.2)
            beat.play(trophy.move(top.square().part(0.9, 0.9), 0.5), ranking.enter(0.9), self.headline("job"))
            aside = top.square(across=0).part(0.8, 0.8, across=0)
            beat.play(shuffles.glide(0, 1.1), trophy.move(aside, 1.1), at="sick")
            beat.play(self.point_at(*(ranking[key] for key in ranking.worst_pair())), at="wrong")
            beat.play(board.turn_to(score), by="score")

        shuffles.drive(board)
        with self.clip("shuffle"), self.beat("shuffle") as beat:
            beat.play(self.headline("shuffle"), trophy.leave(), ranking.to(0.5, crowned=0))
            beat.wait_for("shuffle")
            for count in range(1, len(SHUFFLES)):
                beat.play(shuffles.glide(count, 0.7))
                self.wait(0.2)

        best = NamedNumber(lambda count: written(score_among(CHAMPIONS, count)), words("best"), CHAMPION)
        with self.beat("trick", tries=len(MODELS)) as beat:
            beat.play(self.headline("trick"))
            beat.play(ranking.conceal("names", run_time=0.2), by="tried")
            self.add(league)
            # From the edges inward, in the room that the shrinking cards leave.
            models = sorted(range(len(MODELS)), key=lambda model: -abs(model - LAST_SHOWN))
            beat.play(
                ranking.move(league.order(LAST_SHOWN), 0.9),
                league.reveal(*(f"models.{model}" for model in models), run_time=1.1),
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

        with self.beat("fresh", auc=RETESTED[BEST].auc) as beat:
            board.follow(0)
            league.load([MODELS, CONTESTS[-1]]).follow(1)
            champion = NamedNumber(
                lambda share: written(score_among(TWO_TESTS, share)), words("champion"), CHAMPION
            )
            beat.play(league.to(0.7, value=0), board.turn_to(champion), self.headline("fresh"))
            league.retests = True
            league.load([MODELS, RETESTED])
            beat.play(contests.jump(0).glide(1), league.reveal("guess"), at="new", until="auc")
            beat.play(self.point_at(league["guess.name"]), at="coin")
        self.keyframe("fresh")

        halves, names = below.columns(1, 1, gap=0.6), ("chosen", "tested")
        chosen, tested = (Ranking(league.order(BEST), [order]).hide("names") for order in TWO_TESTS)
        scores = [
            NamedNumber(written(o.auc), words(n), CHAMPION) for o, n in zip(TWO_TESTS, names, strict=True)
        ]
        with self.beat("moral") as beat:
            self.add(chosen, tested)
            beat.play(
                league.leave(0.4),
                chosen.move(halves[0], 0.9),
                tested.move(halves[1], 0.9),
                board.turn_to(*scores),
                self.headline("moral"),
            )
            beat.play(chosen.reveal("names"), tested.reveal("names"), self.point_at(board["0"]))
            beat.play(self.point_at(board["1"]), at="test")
