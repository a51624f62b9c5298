"""A site about a teacher's own data holds no more than its explorer does, unless the data are public."""

import json
import re
from zipfile import ZipFile

import numpy as np
import pytest
from scipy.special import expit

from metric_lectures.make.quiz import pose_practice
from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import Lecture
from metric_lectures.model.own_data import OwnData
from metric_lectures.publish.explorer.build import explorer_page
from metrics_core import ScoreData

LABELS = np.arange(300) % 3 == 0
RIVAL, SCORES = expit(np.random.default_rng(0).normal(2.0 * LABELS - 1, size=(2, 300)))


def tables_in(explorer):
    """The four counts at each stop of the model that the page opens with."""
    content = json.loads(re.search(r'application/json">(.*?)</script>', explorer)[1])
    return {tuple(point[1:5]) for point in content["views"][content["start"]]["populations"][0]["points"]}


@pytest.mark.parametrize("rivals", [[], [RIVAL]], ids=["alone", "with a rival"])
def test_the_practice_questions_give_only_tables_that_the_explorer_has(rivals):
    names = {"labels": LABELS, "label_column": "y", "positive": "1", "negative": "0"}
    rows = [ScoreData(scores=each, score_column=f"m{k}", **names) for k, each in enumerate([*rivals, SCORES])]
    edition = Edition(Lecture.find("your-data"), data=OwnData(given=rows[-1], rivals=tuple(rows[:-1])))
    tables = [question.table for question in pose_practice(edition).questions if question.table]
    counts = {tuple(int(cell) for row in table[1:] for cell in row[1:]) for table in tables}
    assert len(counts) > 1 and counts <= tables_in(explorer_page(edition, pytest.fail))


def test_taking_back_show_cases_takes_the_cases_off_the_site(own_school):
    manifest, scores = own_school.talk / "lecture.toml", own_school.folder / "scores.csv"
    manifest.write_text("takes_data = true\n" + manifest.read_text())
    scores.write_text("label,score\n" + "".join(f"{y:d},{s}\n" for y, s in zip(LABELS, SCORES, strict=True)))

    def published(*options):
        own_school.make(own_school.talk, "--data", scores, "--scorm", *options)
        package = ZipFile(own_school.site / "course-scorm.zip")
        inside = {name: package.read(name) for name in package.namelist() if "/" in name}
        assert inside == {
            name: (own_school.site / name).read_bytes() for name in own_school.files() if "/" in name
        }
        tables = tables_in((own_school.lesson / "explorer.html").read_text(encoding="utf-8"))
        return min(np.diff(sorted(tp + fp for tp, _, fp, _ in tables))), (
            own_school.lesson / "slides.pdf"
        ).exists()

    assert published("--show-cases") == (1, True)
    fewest, has_slides = published()
    assert fewest >= 10 and not has_slides
    assert "slides.pdf" not in (own_school.lesson / "copies.js").read_text()
