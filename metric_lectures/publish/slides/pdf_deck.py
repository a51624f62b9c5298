"""A deck as PDF: the slides, or a handout."""

from itertools import cycle
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from metric_lectures.model.figure import Box
from metric_lectures.model.palette import Role
from metric_lectures.model.theme import LIGHT
from metric_lectures.publish.slides import slide_layout as layout
from metric_lectures.publish.slides.deck import Deck, ParagraphKind, Slide
from metric_lectures.publish.typesetting import typeset, typst_language

_TEMPLATE = Path(__file__).with_suffix(".typ")


def write_pdf(deck: Deck, path: Path) -> None:
    """A page for each slide."""
    path.write_bytes(_Document(deck).compiled(handout=False))


def write_handout(deck: Deck, path: Path) -> None:
    """A4 pages, with the notes under each slide."""
    path.write_bytes(_Document(deck).compiled(handout=True))


class _Document:
    def __init__(self, deck: Deck) -> None:
        self._deck, self._colors = deck, deck.theme.colors
        self._images: dict[str, bytes] = {}
        self._logo = layout.Logo.of(deck)
        self._slide_number = 1

    def compiled(self, handout: bool) -> bytes:
        deck = self._deck
        data = {
            "handout": handout,
            "title": deck.title,
            "author": deck.author,
            "lang": typst_language(deck.lang),
            "background": self._colors[Role.BACKGROUND],
            "on_paper": LIGHT.colors,
            "emblem": {
                "radius": layout.EMBLEM_RADIUS,
                "stroke": layout.EMBLEM_STROKE,
                "cells": [
                    {"box": box, "color": self._colors[role], "solid": solid}
                    for role, box, solid in layout.emblem(deck.matrix)
                ],
            },
            "cover": self._cover(),
            "slides": [
                *(self._slide(deck.title, slide, opens=False) for slide in deck.opening),
                *(
                    self._slide(section.title, slide, opens=not place)
                    for section in deck.sections
                    for place, slide in enumerate(section.slides)
                ),
            ],
        }
        return typeset(_TEMPLATE, data, deck.theme.font, "pdf", self._images)

    def _cover(self) -> dict[str, Any]:
        deck, logo = self._deck, self._logo
        return {
            "emblem": True,
            "section": None,
            "images": [self._image(logo.png, logo.on_cover, logo.alt)] if logo else [],
            "texts": [
                self._text(layout.COVER_TITLE, deck.title, bookmark=1),
                self._text(layout.COVER_SUBTITLE, deck.subtitle),
                self._text(layout.COVER_AUTHOR, deck.author),
            ],
            "body": None,
            "notes": [deck.summary],
        }

    def _slide(self, section: str, slide: Slide, opens: bool) -> dict[str, Any]:
        self._slide_number += 1
        picture, logo, images = slide.picture, self._logo, []
        if picture:
            images.append(
                self._image(picture.pdf.read_bytes(), layout.picture_box(picture), picture.alt, "pdf")
            )
        if logo:
            images.append(self._image(logo.png, logo.on_slides, logo.alt))
        return {
            "emblem": slide.is_bare,
            "section": section if opens else None,
            "images": images,
            "texts": [
                self._text(layout.title_box(slide), slide.title, bookmark=2),
                self._text(layout.FOOTER, self._deck.footer(section)),
                self._text(layout.NUMBER, str(self._slide_number)),
            ],
            "body": self._body(slide) if slide.text else None,
            "notes": () if slide.is_exercise else slide.notes,
        }

    def _body(self, slide: Slide) -> dict[str, Any]:
        letters, paragraphs = cycle(ascii_uppercase), []
        for text, kind in slide.text:
            style = layout.PARAGRAPH_STYLES[kind]
            marker = (
                f"{next(letters)}." if kind == ParagraphKind.OPTION else "•" * (kind == ParagraphKind.BULLET)
            )
            paragraphs.append(
                style._asdict()
                | {"text": text, "kind": kind, "marker": marker, "color": self._colors[style.role]}
            )
        return {
            "box": layout.TEXT,
            "size": layout.text_size(slide.text, self._deck.theme.font),
            "paragraphs": paragraphs,
        }

    def _image(self, content: bytes, box: Box, alt_text: str, suffix: str = "png") -> dict[str, Any]:
        name = f"{len(self._images)}.{suffix}"
        self._images[name] = content
        return {"file": name, "box": box, "alt": alt_text}

    def _text(self, place: layout.TextBox, text: str, bookmark: int | None = None) -> dict[str, Any]:
        size, color = place.fitted_size(text, self._deck.theme.font), self._colors[place.role]
        return place._asdict() | {"text": text, "size": size, "color": color, "bookmark": bookmark}
