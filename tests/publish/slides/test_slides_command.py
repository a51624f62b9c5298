from io import BytesIO
from pathlib import Path
from tempfile import mkdtemp
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from pptx import Presentation
from pypdf import PdfReader

from metric_lectures.jobs.pool import Pool
from metric_lectures.jobs.settings import Settings
from metric_lectures.make.slides import make_slides
from metric_lectures.model.edition import NO_VOICE, Edition
from metric_lectures.model.lecture import Lecture
from metric_lectures.model.quality import QUALITIES
from metric_lectures.model.timeline import Timeline
from metric_lectures.narration.narrator import SilentNarrator
from metric_lectures.rendering.assignment import Assignment
from metric_lectures.rendering.dry_run import dry_run
from metric_lectures.stage.context import ChapterContext


def has_heading(picture):
    gray = np.asarray(picture)
    return np.ptp(gray[: len(gray) // 8]) > 100


def test_the_deck_follows_the_timeline(made):
    timeline, deck = Timeline.read(made / "timeline.json"), Presentation(made / "slides.pptx")
    cover, *slides = deck.slides
    assert deck.slide_width * 9 == deck.slide_height * 16
    assert cover.shapes.title.text == timeline.title
    assert [s.shapes.title.text for s in slides] == [k.title for c in timeline.chapters for k in c.keyframes]
    notes = [slide.notes_slide.notes_text_frame.text for slide in slides]
    assert notes == ["\n".join(beat.text for beat in chapter.beats) for chapter in timeline.chapters]
    sections = deck.element.xpath("//*[local-name()='section']")[1:]
    assert [(section.get("name"), int(section[0][0].get("id"))) for section in sections] == [
        (chapter.title, slide.slide_id) for chapter, slide in zip(timeline.chapters, slides, strict=True)
    ]
    assert slides[0].element.xpath("//p:pic//@descr") == [
        "The picture shows a diagram, with the label “AUC = 0.80”."
    ]


def test_the_pdfs_follow_the_timeline(made):
    timeline, pdf = Timeline.read(made / "timeline.json"), PdfReader(made / "slides.pdf")
    handout = " ".join(page.extract_text() for page in PdfReader(made / "handout.pdf").pages)
    bookmarks = {b.title: pdf.get_destination_page_number(b) for b in pdf.outline if not isinstance(b, list)}
    assert bookmarks == {timeline.title: 0} | {c.title: n for n, c in enumerate(timeline.chapters, 1)}
    for page, chapter in zip(pdf.pages[1:], timeline.chapters, strict=True):
        assert chapter.keyframes[0].title in page.extract_text()
        assert not page.images
        assert all(beat.text in handout for beat in chapter.beats)


def test_only_the_png_has_the_heading_and_neither_has_captions(made):
    still = Image.open(made / "keyframes/02-second-01-question.png").convert("L")
    still, on_slide = np.asarray(still), Presentation(made / "slides.pptx").slides[2].shapes[0]
    assert has_heading(still) and on_slide.top > 0
    rows = np.flatnonzero(np.ptp(still[60:], axis=1))
    assert on_slide.image.size[1] == pytest.approx(np.ptp(rows), abs=9)
    assert np.ptp(still[60:420]) > 100 and np.ptp(still[420:]) == 0


def test_each_key_frame_has_two_figures(made):
    stems = [still.stem for still in sorted((made / "keyframes").iterdir())]
    names = sorted(file.name for file in (made / "figures").iterdir())
    assert len(stems) == 2 and names == [f"{stem}.{kind}" for stem in stems for kind in ("pdf", "svg")]
    assert ElementTree.parse(made / "figures" / names[1]).findtext("{*}title") == "The area"


def test_only_a_chapter_that_has_changed_is_drawn_again(tiny, tmp_path, monkeypatch):
    drawn = []

    def run(pool, jobs, workers, on_news, on_result):
        for job in jobs:
            drawn.append(job.chapter.id)
            on_result(job, job.task(Assignment(job.edition, job.chapter, Path(mkdtemp(dir=tmp_path)), print)))

    def redrawn(old="", new="", **choices):
        (tiny / "en.toml").write_text((tiny / "en.toml").read_text().replace(old, new))
        edition = Edition(Lecture.load(tiny), quality=QUALITIES["draft"], **choices)
        drawn.clear()
        make_slides(edition, Settings(cache_dir=tmp_path / "cache", out=tmp_path / "out"))
        return sorted(drawn)

    monkeypatch.setattr(Pool, "run", run)
    assert redrawn() == ["first", "second"]
    assert redrawn(voice=NO_VOICE) == []
    assert redrawn("[lecture]", 'slides.formulas.a = ["A", "a / b"]\n[lecture]') == []
    assert redrawn("keyframes.area", 'alt.area = "One number."\nkeyframes.area') == ["first"]
    _, first, _, formulas = Presentation(tmp_path / "out/slides.pptx").slides
    assert [slide.element.xpath("//p:pic//@descr") for slide in (first, formulas)] == [
        ["One number."],
        ["A: a / b"],
    ]


def test_a_video_plays_by_itself_and_ends_on_its_poster(made, frames_of):
    slide = Presentation(made / "slides.pptx").slides[1]
    movie = slide.shapes[0]
    video = slide.part.related_part(movie.element.xpath(".//a:videoFile/@r:link")[0])
    frames, _ = frames_of(BytesIO(video.blob))
    assert frames.shape[1:] == (720, 1280)
    assert not any(map(has_heading, frames))
    poster = Image.open(BytesIO(movie.poster_frame.blob)).convert("L").resize((1280, 720))
    differing = [
        (abs(frame - np.asarray(poster, int)) > 128).sum() for frame in frames[[len(frames) // 2, -1]]
    ]
    assert differing[1] < differing[0] / 10
    (effect,) = slide.element.xpath("//p:cTn[@presetClass='mediacall'][@nodeType='afterEffect']")
    assert effect.find(".//{*}spTgt").get("spid") == str(movie.shape_id)


def test_an_edited_deck_stays_and_only_our_stale_key_frames_go(run, tiny, out):
    (out / "slides.pptx").write_bytes(b"edited")
    (out / "keyframes/mine.png").write_bytes(b"mine")
    english = (tiny / "en.toml").read_text()
    (tiny / "ko.toml").write_text(english.replace("What is it called?", "이름이 뭘까요?"), encoding="utf-8")

    result = run("slides", tiny, out, "--skip", "first", "--lang", "ko", "--theme", "light")

    assert "builds on it" in result.stderr and "slides.new.pptx" in result.stderr
    assert (out / "slides.pptx").read_bytes() == b"edited"
    assert sorted(p.name for p in (out / "keyframes").iterdir()) == ["02-second-01-question.png", "mine.png"]
    assert Image.open(out / "keyframes/02-second-01-question.png").getpixel((0, 0)) == (255, 255, 255)
    _, slide = Presentation(out / "slides.new.pptx").slides
    assert slide.shapes.title.text == "이름이 뭘까요?"
    assert set(slide.element.xpath("//a:r/a:rPr/@lang")) == {"ko-KR"}
    assert "Malgun Gothic" in "".join(
        rel.target_part.blob.decode() for rel in slide.slide_layout.slide_master.part.rels.values()
    )
    assert "이름이 뭘까요?" in PdfReader(out / "slides.pdf").pages[1].extract_text()


def test_an_old_handout_goes_or_is_named(run, tiny, out):
    handout = out / "handout.pdf"
    written = handout.read_bytes()
    handout.write_bytes(written + b"my notes")
    refused = run("slides", tiny, out)
    assert refused.exit_code == 1 and str(handout) in refused.stderr and handout.exists()
    handout.write_bytes(written)
    assert run("slides", tiny, out).exit_code == 0 and not handout.exists()


def test_a_chapters_slides_leave_the_lectures_alone(run, tiny, out):
    before = (out / "slides.pptx").read_bytes()
    run("slides", tiny, out, "--chapter", "second", "--author", "A. Name")
    deck = Presentation(out / "chapters/02-second/slides.pptx")
    assert (len(deck.slides), deck.core_properties.author) == (2, "A. Name")
    assert (out / "slides.pptx").read_bytes() == before


def test_a_bad_logo_is_refused_before_anything_is_drawn(run, tiny, tmp_path):
    result = run("slides", tiny, tmp_path / "out", "--logo", tiny / "en.toml")
    assert result.exit_code == 1 and "logo" in result.stderr and "Rendered" not in result.stderr


@pytest.mark.parametrize(("name", "fewest"), [("metrics", 30), ("imbalance", 10)])
def test_a_bundled_lecture_has_enough_key_frames(name, fewest):
    edition, found = Edition(Lecture.find(name), quality=QUALITIES["draft"]), 0
    for chapter in edition.chapters:
        if found < fewest:
            context = ChapterContext.of(edition, chapter, SilentNarrator("en"))
            found += len(dry_run(chapter.file, context, edition.quality).record.keyframes)
    assert found >= fewest
