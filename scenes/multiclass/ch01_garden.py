"""The puzzle: a camera that never says fox, and yet scores best on foxes."""

from functools import partial

from metric_lectures.stage import BarList, Chapter, Region, TitleCard, words, written

from data import CAT, DOG, FOX, FOXES, PHOTOS, names
from widgets.garden_views import animal_bars, case_keys
from widgets.hen_house import HenHouse
from widgets.photo_cards import PhotoCards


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
        self.cards = cards = PhotoCards(
            self.region, animals=PHOTOS.actual.tolist(), captions=captions, columns=6
        ).hide("cards", "cases", "captions")
        self.add(cards)
        visitors = [self.garden[f"visitors.{k}"].copy() for k in PHOTOS.actual]
        with self.beat(
            "photos", n=PHOTOS.total, **dict(zip(PHOTOS.classes, PHOTOS.sizes, strict=True))
        ) as beat:
            beat.play(self.garden.leave(), cards.reveal("cards"), cards.arrive(case_keys(), visitors, 2))
            beat.play(
                self.headline("answers"), cards.reveal(*cards.keys("captions"), run_time=2), at="answers"
            )
            beat.play(self.point_at(cards[f"cards.{FOXES[0]}"]), at="first")
            beat.play(self.point_at(cards[f"cards.{FOXES[1]}"]), at="second")

    def the_puzzle(self) -> None:
        cards, (strip, below) = self.cards, self.region.rows(1, 2.6)
        left, right = below.columns(1, 1, gap=3)
        times = PHOTOS.counts().table.sum(axis=0)
        whole = partial(written, spec=".0f")
        answers = BarList(
            animal_bars(times), left, title=words("times_said"), full=PHOTOS.total, write=whole, grown=0
        )
        aucs = BarList(animal_bars(PHOTOS.aucs), right, title=words("auc_meaning")).hide("bars")
        with self.beat("never") as beat:
            beat.play(cards.line_up(strip))
            beat.play(answers.enter(0.3), answers.to(grown=1), self.headline())
            beat.play(self.point_at(answers[f"bars.{FOX}"]), at="never")
        with self.ask("puzzle", **dict(zip(PHOTOS.classes, PHOTOS.aucs, strict=True))) as beat:
            beat.play(aucs.enter(), aucs.reveal("title"), at="auc")
            for k in (CAT, DOG, FOX):
                beat.play(aucs.reveal(f"bars.{k}"), by=PHOTOS.classes[k])
            beat.play(self.point_at(answers[f"bars.{FOX}"], aucs[f"bars.{FOX}"]), at="best")

    def promise(self) -> None:
        with self.beat("promise") as beat:
            beat.play(self.point_at(Region.around(*(self.cards[f"cards.{row}"] for row in FOXES))))
            beat.wait_for("title")
            self.heading = None
            beat.play(self.leave())
            beat.play(TitleCard().enter())
        self.close()
