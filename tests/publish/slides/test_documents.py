from dataclasses import replace

import pytest
from PIL import Image
from pptx import Presentation
from pypdf import PdfReader

from metric_lectures.model.timeline import BeatRecord, ChapterRecord, Keyframe, Sentence
from metric_lectures.publish import slide_layout
from metric_lectures.publish.deck import Deck, Picture, Section, Slide, printable
from metric_lectures.publish.pdf_deck import write_handout, write_pdf
from metric_lectures.publish.pptx_deck import write_pptx
from metric_lectures.support.errors import LectureError

AWKWARD = '#panic("x") <b>&amp; $a$ *b* _x0041_ \x07'
LITERAL = AWKWARD.replace("\x07", "\\x07")


def chapter(*keyframes, title="Chapter"):
    sentences = tuple(Sentence(text, 10 * index, 9) for index, text in enumerate(["A.", "B.", "C.", "D."]))
    beats = BeatRecord("one", "", 0, 30, sentences[:3]), BeatRecord("two", "", 30, 10, sentences[3:])
    return ChapterRecord("id", title, 0, 40, beats, tuple(Keyframe("k", title, f) for f in keyframes), ())


def deck_of(*sections, author="", logo=None):
    return Deck("Title", "", "", "en", "dark", printable(author), logo, sections)


@pytest.fixture
def picture(tmp_path):
    Image.new("RGB", (192, 108)).save(tmp_path / "picture.png")
    return Picture(tmp_path / "picture.png", (AWKWARD,))


def test_each_sentence_is_in_the_notes_once(picture):
    section = Section.of(chapter(10, 12, 25), [picture] * 3)
    assert [slide.notes for slide in section.slides] == [("A. B.",), (), ("C.", "D.")]


def test_a_chapter_without_key_frames_keeps_its_narration(tmp_path):
    deck = deck_of(Section.of(chapter(), []))
    write_pptx(deck, tmp_path / "deck")
    write_handout(deck, tmp_path / "pdf")
    slide = Presentation(tmp_path / "deck").slides[1]
    assert (slide.shapes.title.text, slide.notes_slide.notes_text_frame.text) == ("Chapter", "A. B. C.\nD.")
    assert "A. B. C." in PdfReader(tmp_path / "pdf").pages[0].extract_text()


def test_text_stays_literal_and_the_logo_is_on_every_slide(tmp_path, picture):
    Image.new("CMYK", (300, 100)).save(logo := tmp_path / "logo.jpg")
    deck = deck_of(Section.of(chapter(5, title=AWKWARD), [picture]), author=AWKWARD, logo=logo)
    write_pptx(deck, tmp_path / "deck")
    write_pdf(deck, tmp_path / "pdf")
    pptx, pdf = Presentation(tmp_path / "deck"), PdfReader(tmp_path / "pdf")
    assert pptx.core_properties.author == pdf.metadata.author == LITERAL
    for slide, page, pictures in zip(pptx.slides, pdf.pages, (1, 2), strict=True):
        assert LITERAL in [shape.text for shape in slide.placeholders]
        assert not any("_x0041_" in text for text in slide.element.xpath("//a:t/text()"))
        assert LITERAL in page.extract_text()
        (mark,) = (shape for shape in slide.shapes if shape.name == "Logo")
        assert mark.width / mark.height == pytest.approx(3)
        assert len(page.images) == pictures


def test_a_bad_logo_is_named(tmp_path):
    (logo := tmp_path / "logo.png").write_text("not a picture")
    with pytest.raises(LectureError, match=r"logo\.png"):
        write_pptx(deck_of(logo=logo), tmp_path / "deck")


def test_longer_titles_shrink(tmp_path, picture):
    slides = tuple(Slide("A few words " * repeats, (), picture) for repeats in (2, 8, 30))
    write_pptx(deck_of(Section("Chapter", slides)), tmp_path / "deck")
    titles = [slide.shapes.title for slide in Presentation(tmp_path / "deck").slides][1:]
    short, long, longest = (title.text_frame.paragraphs[0].runs[0].font.size for title in titles)
    assert short is None and 24 > long.pt > longest.pt > 8


def test_a_picture_that_reaches_the_title_moves_below_it(picture):
    assert slide_layout.picture_box(picture.file) == slide_layout.FRAME
    image = Image.open(picture.file)
    image.putpixel((50, 9), (255, 255, 255))
    image.save(picture.file)
    title = slide_layout.TITLE.box
    assert slide_layout.picture_box(picture.file).top >= title.top + title.height


@pytest.mark.parametrize("word", ["W" * 100, "Wide" * 20, "가" * 100], ids=["capitals", "mixed", "Hangul"])
def test_a_word_that_is_wider_than_the_page_is_broken(tmp_path, word):
    write_pdf(replace(deck_of(Section("Chapter", (Slide("Slide", (), None),))), title=word), tmp_path / "pdf")
    pdf = PdfReader(tmp_path / "pdf")
    lines = pdf.pages[0].extract_text().splitlines()
    assert len(lines) > 1 and "".join(lines).replace(" ", "") == pdf.outline[0].title == word
