"""A deck as a PowerPoint file, with titles that can be edited and the narration as speaker notes."""

from __future__ import annotations

import re
import uuid
from collections.abc import Sequence
from copy import deepcopy
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from typing import Any

from lxml import etree
from PIL import Image
from pptx.enum.shapes import PP_PLACEHOLDER
from pptx.oxml.ns import qn
from pptx.presentation import Presentation
from pptx.slide import Slide as Page
from pptx.util import Pt

from metric_lectures.model.palette import Role
from metric_lectures.model.theme import Theme
from metric_lectures.publish.slides import pptx_master as master
from metric_lectures.publish.slides import slide_layout as layout
from metric_lectures.publish.slides.deck import Deck, Paragraph, Slide, SlideImage
from metric_lectures.publish.slides.pptx_autoplay import autoplay
from metric_lectures.publish.slides.pptx_svg import attach_svg

_LONGEST_PROPERTY = 255
# Bytes, which hold a crowd of 10,000 dots. A busier picture would hold up the viewer, so it is a PNG alone.
_LARGEST_SVG = 2_500_000
_REGIONAL = {"en": "en-US", "ko": "ko-KR", "ja": "ja-JP", "zh": "zh-CN"}
_P14 = "http://schemas.microsoft.com/office/powerpoint/2010/main"
_SECTIONS_EXTENSION = "{521415D9-36F7-43E2-AB2F-B90AF26B5E84}"
# Office reads `_x0041_` as "A", unless it is split between two runs.
_WITHIN_AN_ESCAPE = re.compile(r"(?<=_)(?=x[0-9A-Fa-f]{4}_)")


def write_pptx(deck: Deck, path: Path) -> None:
    writer = _Writer(deck)
    sections = [(deck.title, [writer.add_cover(), *(writer.add_slide(deck.title, s) for s in deck.opening)])]
    for section in deck.sections:
        sections.append((section.title, [writer.add_slide(section.title, slide) for slide in section.slides]))
    _list_sections(writer.presentation, sections)
    writer.set_properties()
    writer.presentation.save(str(path))


class _Writer:
    def __init__(self, deck: Deck) -> None:
        self.presentation = master.new_presentation(deck.theme, deck.lang, deck.matrix)
        self._deck = deck
        self._lang = _REGIONAL.get(deck.lang, deck.lang.replace("_", "-"))
        self._logo = layout.Logo.of(deck)
        for style in self.presentation.element.xpath(".//a:defPPr/a:defRPr"):
            style.set("lang", self._lang)

    def add_cover(self) -> Page:
        deck, page = self._deck, self._add_page(master.COVER)
        self._fill(page.shapes.title, layout.COVER_TITLE, deck.title)
        self._fill(page.placeholders[master.SUBTITLE_INDEX], layout.COVER_SUBTITLE, deck.subtitle)
        self._fill(page.placeholders[master.AUTHOR_INDEX], layout.COVER_AUTHOR, deck.author)
        if self._logo:
            _add_logo(page, self._logo, self._logo.on_cover)
        self._add_notes(page, [deck.summary])
        return page

    def add_slide(self, section: str, slide: Slide) -> Page:
        page = self._add_page(
            master.CHAPTER if slide.is_bare else master.TEXT if slide.text else master.PICTURE
        )
        self._fill(page.shapes.title, layout.title_box(slide), slide.title)
        if slide.picture:
            _add_picture(page, slide.picture, self._deck.theme)
        if slide.text:
            self._add_text(page.placeholders[master.TEXT_INDEX], slide.text)
        self._add_foot(page, self._deck.footer(section))
        if self._logo:
            _add_logo(page, self._logo, self._logo.on_slides)
        self._add_notes(page, slide.notes)
        return page

    def set_properties(self) -> None:
        deck, properties = self._deck, self.presentation.core_properties
        properties.title = deck.title[:_LONGEST_PROPERTY]
        properties.subject = deck.subtitle[:_LONGEST_PROPERTY]
        properties.author = properties.last_modified_by = deck.author[:_LONGEST_PROPERTY]
        properties.comments, properties.language = "", self._lang
        properties.created = properties.modified = datetime.now(UTC)

    def _add_page(self, name: str) -> Page:
        slide_layout = self.presentation.slide_layouts.get_by_name(name)
        assert slide_layout is not None
        return self.presentation.slides.add_slide(slide_layout)

    def _add_text(self, shape: Any, paragraphs: Sequence[Paragraph]) -> None:
        frame, size = shape.text_frame, layout.text_size(paragraphs, self._deck.theme.font)
        shape.left, shape.top, shape.width, shape.height = master.emu(layout.TEXT)
        for index, (text, kind) in enumerate(paragraphs):
            paragraph = frame.add_paragraph() if index else frame.paragraphs[0]
            self._write(paragraph, text or " ")  # An empty line would take the master's size.
            master.style_paragraph(paragraph, kind, size)

    def _add_foot(self, page: Page, footer: str) -> None:
        """Add the footer and the slide's number, which python-pptx does not copy from the layout."""
        prototype: Any
        for prototype in page.slide_layout.shapes:
            kind = prototype.placeholder_format.type if prototype.is_placeholder else None
            if kind not in (PP_PLACEHOLDER.FOOTER, PP_PLACEHOLDER.SLIDE_NUMBER):
                continue
            page.shapes.clone_placeholder(prototype)
            shape: Any = page.placeholders[prototype.placeholder_format.idx]
            # LibreOffice draws a footer that has no place of its own behind the picture.
            shape.left, shape.top = prototype.left, prototype.top
            shape.width, shape.height = prototype.width, prototype.height
            if kind == PP_PLACEHOLDER.FOOTER:
                self._fill(shape, layout.FOOTER, footer)
            else:
                field = deepcopy(prototype.element.xpath(".//a:fld")[0])
                field.find(qn("a:t")).text = str(len(self.presentation.slides))
                shape.text_frame.paragraphs[0]._p.append(field)

    def _add_notes(self, page: Page, notes: Sequence[str]) -> None:
        frame = page.notes_slide.notes_text_frame
        assert frame is not None
        for index, text in enumerate(notes):
            self._write(frame.add_paragraph() if index else frame.paragraphs[0], text)

    def _fill(self, shape: Any, place: layout.TextBox, text: str) -> None:
        if not text:
            shape.element.getparent().remove(shape.element)
            return
        paragraph, size = shape.text_frame.paragraphs[0], place.fitted_size(text, self._deck.theme.font)
        self._write(paragraph, text)
        if size < place.size:  # PowerPoint shrinks text by itself only once it is edited.
            for run in paragraph.runs:
                run.font.size = Pt(master.points(size))

    def _write(self, paragraph: Any, text: str) -> None:
        for piece in _WITHIN_AN_ESCAPE.split(text):
            run = paragraph.add_run()
            run.text = piece
            run.font._element.set("lang", self._lang)


def _add_picture(page: Page, picture: SlideImage, theme: Theme) -> None:
    shape: Any
    if picture.motion:
        box = master.emu(layout.video_box(picture))
        shape = page.shapes.add_movie(str(picture.motion.video), *box, _poster(picture, theme), "video/mp4")
        autoplay(page, shape.shape_id, picture.motion.seconds)
    else:
        shape = page.shapes.add_picture(str(picture.png), *master.emu(layout.picture_box(picture)))
        if picture.svg.stat().st_size <= _LARGEST_SVG:
            attach_svg(shape, picture.svg)
    _describe(shape, "Key frame", picture.alt)
    if title := page.shapes.title:
        title.element.addprevious(shape.element)  # Or the picture would hide the title.


def _add_logo(page: Page, logo: layout.Logo, box: layout.Box) -> None:
    _describe(page.shapes.add_picture(BytesIO(logo.png), *master.emu(box)), "Logo", logo.alt)


def _poster(picture: SlideImage, theme: Theme) -> BytesIO:
    """The video's last frame: the picture at its place on the background."""
    box, frame, file = picture.box, picture.frame or layout.FRAME, BytesIO()
    with Image.open(picture.png) as image:
        scale = image.width / box.width
        size = round(frame.width * scale), round(frame.height * scale)
        poster = Image.new("RGB", size, theme.colors[Role.BACKGROUND])
        poster.paste(image, (round(box.left * scale), round(box.top * scale)), image)
    poster.save(file, "PNG")
    return file


def _describe(shape: Any, name: str, alt_text: str) -> None:
    shape.element.xpath(".//p:cNvPr")[0].attrib.update({"name": name, "descr": alt_text})


def _list_sections(presentation: Presentation, sections: Sequence[tuple[str, list[Page]]]) -> None:
    root = presentation.element
    extensions = root.find(qn("p:extLst"))
    if extensions is None:
        extensions = etree.SubElement(root, qn("p:extLst"))
    extension = etree.SubElement(extensions, qn("p:ext"), uri=_SECTIONS_EXTENSION)
    listing = etree.SubElement(extension, f"{{{_P14}}}sectionLst", nsmap={"p14": _P14})
    for number, (name, pages) in enumerate(sections, 1):
        guid = f"{{{str(uuid.UUID(int=number, version=4)).upper()}}}"
        section = etree.SubElement(listing, f"{{{_P14}}}section", name=name, id=guid)
        ids = etree.SubElement(section, f"{{{_P14}}}sldIdLst")
        for page in pages:
            etree.SubElement(ids, f"{{{_P14}}}sldId", id=str(page.slide_id))
