"""The puzzle: a camera that never says fox, and yet scores best on foxes."""

from metric_lectures.stage import Chapter, Region, TitleCard, words

from data import CAT, DOG, FOX, FOXES, PHOTOS, cases, names
from widgets.class_bars import ClassBars
from widgets.hen_house import HenHouse
from widgets.photo_cards import Album


class Garden(Chapter):
    def construct(self) -> None:
        self.a_camera_on_guard()
        self.twelve_photos()
        self.the_puzzle()
        self.promise()

    def a_camera_on_guard(self) -> None:
        self.garden = garden = HenHouse(self.region).hide("camera", "visitors", "answers")
        self.add(garden)
        with self.beat("guard") as beat:
            beat.play(garden.reveal("camera"), by="camera")
            for k, name in enumerate(PHOTOS.classes):
                beat.play(garden.reveal(f"visitors.{k}", f"answers.{k}"), at=name)
            beat.play(self.point_at(garden[f"visitors.{FOX}"], garden["hens"]), at="matters")

    def twelve_photos(self) -> None:
        said = PHOTOS.said()
        captions = [(words("quoted", name=names()[k]), k) for k in said]
        self.album = album = Album(PHOTOS.actual.tolist(), captions, self.region, 6).hide(
            "cards", "cases", "captions"
        )
        self.add(album)
        visitors = [self.garden[f"visitors.{k}"].copy() for k in PHOTOS.actual]
        with self.beat(
            "photos", n=PHOTOS.total, **dict(zip(PHOTOS.classes, PHOTOS.sizes, strict=True))
        ) as beat:
            beat.play(self.garden.leave(), album.reveal("cards"), album.arrive(cases(), visitors, 2))
            beat.play(
                self.headline("answers"), album.reveal(*album.keys("captions"), run_time=2), at="answers"
            )
            beat.play(self.point_at(album[f"cards.{FOXES[0]}"]), at="first")
            beat.play(self.point_at(album[f"cards.{FOXES[1]}"]), at="second")

    def the_puzzle(self) -> None:
        album, (strip, below) = self.album, self.region.rows(1, 2.6)
        left, right = below.columns(1, 1, gap=3)
        times = PHOTOS.counts().table.sum(axis=0)
        answers = ClassBars(words("times_said"), [0] * 3, left, PHOTOS.total, ".0f")
        aucs = ClassBars(words("auc_meaning"), [auc or 0 for auc in PHOTOS.aucs], right).hide("bars")
        with self.beat("never") as beat:
            beat.play(album.line_up(strip))
            beat.play(answers.enter(0.3), answers.to(values=times), self.headline())
            beat.play(self.point_at(answers[f"bars.{FOX}"]), at="never")
        with self.ask("puzzle", **dict(zip(PHOTOS.classes, PHOTOS.aucs, strict=True))) as beat:
            beat.play(aucs.enter(), aucs.reveal("title"), at="auc")
            for k in (CAT, DOG, FOX):
                beat.play(aucs.reveal(f"bars.{k}"), by=PHOTOS.classes[k])
            beat.play(self.point_at(answers[f"bars.{FOX}"], aucs[f"bars.{FOX}"]), at="best")

    def promise(self) -> None:
        with self.beat("promise") as beat:
            beat.play(self.point_at(Region.around(*(self.album[f"cards.{row}"] for row in FOXES))))
            beat.wait_for("title")
            self.heading = None
            beat.play(self.leave())
            beat.play(TitleCard().enter())
        self.close()
