"""Rehearses `metrics` on varied examples, and holds what each beat says against the picture and the cases."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pytest
from manim import tempconfig

from metric_lectures.model.edition import Edition
from metric_lectures.model.example import Example
from metric_lectures.model.layers import reporting_fallbacks_to
from metric_lectures.model.lecture import Lecture
from metric_lectures.model.quality import Quality
from metric_lectures.options.example import flaw_of
from metric_lectures.rendering.dry_run import dry_run
from metric_lectures.stage import Widget
from metric_lectures.stage.context import ChapterContext, Observer
from metrics_core import Sweep

from .example_claims import CLAIMS, Moment
from .read_back import read_back

# From the ranks of cases to their scores.
SCALES = {
    "whole": lambda spots: 20 + spots,
    "tied": lambda spots: 1 + spots // 12,
    "probabilities": lambda spots: np.round((spots + 1) / 82, 2),
    "negative": lambda spots: np.round((spots - 55) / 10, 1),
    "thousands": lambda spots: 8_000 + 250 * spots,
    "close": lambda spots: np.round(100 + spots // 8 + spots % 8 / 100, 2),
}


def drawn_example(seed):
    """Any that is not refused, of any size and balance, whose score may be weak or strong."""
    rng, scale = np.random.default_rng(seed), list(SCALES.values())[seed % len(SCALES)]
    while True:
        scores = np.sort(scale(rng.choice(80, rng.integers(6, 17), replace=False))).astype(float)
        merit = np.arange(len(scores)) + rng.normal(0, rng.uniform(2, 9), len(scores))
        truths = merit > np.quantile(merit, rng.uniform(0.25, 0.8))
        if not flaw_of(Sweep(truths, scores)):
            unit = {"unit": "mm"} if seed % 2 else {}
            return Example(Path(), tuple(scores.tolist()), tuple(truths.tolist()), chosen=unit)


@dataclass
class Listener(Observer):
    example: Example
    lang: str
    heard: dict

    def beat_ended(self, scene, beat, overrun_frames):
        widgets = [each for each in scene.get_mobject_family_members() if isinstance(each, Widget)]
        assert not re.search(r"\bnan\b|\binf\b|—| [.,]", beat.text), beat.text
        for widget in widgets:
            if not getattr(widget, "copied", 0):  # Its cells then count the copies.
                read_back(widget, widget.value)
        name = f"{scene.chapter_context.chapter}/{beat.id}"
        if self.lang == "en" and (claim := CLAIMS.get(name)):
            try:
                claim(
                    Moment(beat.text, widgets, np.array(self.example.truths), np.array(self.example.scores))
                )
            except AssertionError as error:
                error.add_note(f"{name} said: {beat.text}\n{self.example}")
                raise
        self.heard[name] = beat.text


def rehearse(example, lang="en", skipped=()):
    edition = Edition(replace(Lecture.find("metrics"), example=example), lang, skipped=skipped)
    listener = Listener(example, lang, {})
    with reporting_fallbacks_to(pytest.fail):
        for chapter in edition.chapters:
            context = ChapterContext.of(edition, chapter, observer=listener)
            with tempconfig({}):
                if chapter.id != "opening":  # It is the same for any example.
                    dry_run(chapter.file, context, Quality("test", 160, 90, 2))
    return listener.heard


QUICK = (4, 7)
SEEDS = [seed if seed in QUICK else pytest.param(seed, marks=pytest.mark.slow) for seed in range(50)]


@pytest.mark.parametrize("seed", SEEDS)
def test_what_is_said_of_an_example_holds_in_its_picture(seed):
    heard = rehearse(drawn_example(seed))
    assert len(heard.keys() & CLAIMS.keys()) >= 30


ASIDES = tuple(f"{each.id}/{aside[0]}" for each in Lecture.find("metrics").chapters for aside in each.asides)
CUTS = [
    pytest.param((*ASIDES, "opening", "cost", "pr"), id="short"),
    *(pytest.param((name,), id=name, marks=pytest.mark.slow) for name in (*ASIDES, "balance", "roc", "cost")),
]
# What no sentence may speak of once a chapter has gone.
SUBJECTS = {
    "opening": "fraud",
    "cost": "Counting gave|That count|again that a miss|cost of each",
    "pr": r"\bAP\b|\bPR\b|both curves|two curves",
    "roc": "ROC|AUC",
    "balance": "six metrics|specificity",
}


@pytest.mark.parametrize("skipped", CUTS)
def test_a_cut_speaks_of_nothing_that_it_left_out(skipped):
    heard = rehearse(drawn_example(0), skipped=skipped)
    assert heard.keys().isdisjoint(skipped)
    for name in SUBJECTS.keys() & set(skipped):
        assert not re.findall(f".*(?:{SUBJECTS[name]}).*", "\n".join(heard.values()))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(50, 56))
def test_an_example_can_be_told_in_korean(seed):
    assert len(rehearse(drawn_example(seed), "ko")) > 80
