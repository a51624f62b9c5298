"""The puzzle: a camera that never says fox, and yet scores best on foxes."""

from metric_lectures.stage import Bar, BarList, Chapter, TitleCard, morph, words

from data import ANIMALS, CAT, DOG, FOX, NOT_FOXES, PHOTOS, SAID, names
from widgets.answers import Answers
from widgets.garden_views import case_keys
from widgets.hen_house import HenHouse
from widgets.photo_cards import PhotoCards


class Garden(Chapter):
    def construct(self) -> None:
        self.a_camera_on_guard()
        self.twelve_photos()
        self.the_puzzle()
        self.promise()

    def a_camera_on_guard(self) -> None:
        self.garden = garden = HenHouse(self.region).hide("camera", "visitors", "answers", "costs")
        self.add(garden)
        with self.beat("guard") as beat:
            beat.play(garden.reveal("camera"), by="camera")
            for k, name in enumerate(PHOTOS.classes):
                beat.play(garden.reveal(f"visitors.{k}", f"answers.{k}"), at=name)
            beat.play(garden.to(1.4, prowling=1.0), garden.conceal("answers"), at="matters")

    def twelve_photos(self) -> None:
        captions = [(words("quoted", name=names()[k]), k) for k in SAID]
        self.cards = cards = PhotoCards(
            self.region, animals=PHOTOS.actual.tolist(), captions=captions, columns=6
        )
        self.add(cards.hide("cards", "cases", "captions"))
        visitors = [self.garden[f"visitors.{k}"].copy() for k in PHOTOS.actual]
        sizes = dict(zip(PHOTOS.classes, PHOTOS.sizes, strict=True))
        with self.beat("photos", n=PHOTOS.total, **sizes) as beat:
            beat.play(self.garden.leave(), cards.reveal("cards"), cards.arrive(case_keys(), visitors, 2))
            beat.play(cards.reveal(*cards.keys("captions"), run_time=1.6), at="answers")
            beat.play(cards.mute(*case_keys(NOT_FOXES), *case_keys(NOT_FOXES, "captions")), at="first")

    def the_puzzle(self) -> None:
        left, right = self.region.columns(3, 2, gap=1.5)
        answers = Answers(self.region).hide(f"shelves.{FOX}.never")
        bars = {f"bars.{k}": Bar("", auc, glyph=ANIMALS[k]) for k, auc in enumerate(PHOTOS.aucs)}
        aucs = BarList(bars, right, title=words("auc_meaning"))
        aucs.hide(*(f"{key}.{part}" for key in bars for part in ("bar", "value")))
        with self.beat("never") as beat:
            beat.play(morph(self.cards, answers, run_time=2))
            beat.play(answers.reveal(f"shelves.{FOX}.never"), at="never")
        with self.ask("puzzle", **dict(zip(PHOTOS.classes, PHOTOS.aucs, strict=True))) as beat:
            beat.play(answers.move(left))
            beat.play(aucs.enter())
            for k in (CAT, DOG, FOX):
                beat.play(aucs.reveal(f"bars.{k}.bar", f"bars.{k}.value"), by=PHOTOS.classes[k])

    def promise(self) -> None:
        title = TitleCard()
        with self.beat("promise") as beat:
            beat.play(self.leave(), title.enter(), at="title")
        self.close(keep=[title])
