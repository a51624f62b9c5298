"""An empty 16:9 presentation in a theme's colours, so that slides added by hand match ours."""

from __future__ import annotations

from itertools import count
from typing import Any

import pptx
from lxml import etree
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls, qn
from pptx.presentation import Presentation
from pptx.slide import SlideLayout, SlideMaster
from pptx.util import Emu, Pt

from metric_lectures.model.palette import Role
from metric_lectures.model.text.language import base_language
from metric_lectures.model.text.printable import printable
from metric_lectures.model.theme import Theme
from metric_lectures.publish.slides import slide_layout as layout
from metric_lectures.publish.slides.deck import ParagraphKind

COVER, PICTURE, TEXT, CHAPTER = "Title Slide", "Title Only", "Title and Content", "Section Header"
SUBTITLE_INDEX, TEXT_INDEX, AUTHOR_INDEX = 1, 1, 13

_EMU_PER_PIXEL = 6350
_NAMESPACES = nsdecls("p", "a")
_ACCENTS = {
    f"accent{number}": role
    for number, role in enumerate((Role.CURVE, Role.TP, Role.FN, Role.FP, Role.TN, Role.MUTED), 1)
}
_SLOTS = {role: slot for slot, role in _ACCENTS.items()} | {Role.TEXT: "tx1", Role.MUTED: "tx2"}
_MARKERS = {ParagraphKind.BULLET: 'buChar char="•"', ParagraphKind.OPTION: 'buAutoNum type="alphaUcPeriod"'}
_ALIGN = {"left": "l", "center": "ctr", "right": "r"}
# Fonts that come with Office, since a deck cannot bring ours along. A theme's font is only named.
_LATIN_FONT, _CODE_FONT = "Arial", "Courier New"
_EAST_ASIAN_FONTS = {"ko": "Malgun Gothic", "ja": "Yu Gothic", "zh": "Microsoft YaHei"}
_LEFTOVERS = (
    RELATIONSHIP_TYPE.THUMBNAIL,
    RELATIONSHIP_TYPE.EXTENDED_PROPERTIES,
    RELATIONSHIP_TYPE.PRINTER_SETTINGS,
)


def emu(box: layout.Box) -> tuple[Emu, Emu, Emu, Emu]:
    left, top, width, height = (Emu(round(length * _EMU_PER_PIXEL)) for length in box)
    return left, top, width, height


def points(pixels: float) -> float:
    return pixels / 2


def style_paragraph(paragraph: Any, kind: ParagraphKind, size: float) -> None:
    """Give a paragraph its style. `size` is the font size of the slide's text, in pixels."""
    style = layout.PARAGRAPH_STYLES[kind]
    paragraph.space_before = Pt(points(style.above * size))
    indent, properties = round(style.indent * size * _EMU_PER_PIXEL), paragraph._p.get_or_add_pPr()
    properties.attrib.update({"marL": str(indent), "indent": str(-indent)})
    properties.append(parse_xml(f"<a:{_MARKERS.get(kind, 'buNone')} {_NAMESPACES}/>"))
    for run in paragraph.runs:
        run.font.size = Pt(points(style.scale * size))
        run.font._element.append(parse_xml(_fill(style.role)))
        if kind == ParagraphKind.CODE:
            run.font.name = _CODE_FONT


def new_presentation(theme: Theme, lang: str, matrix: str) -> Presentation:
    """python-pptx's 4:3 template, with its master and layouts drawn anew."""
    presentation = pptx.Presentation()
    _, _, presentation.slide_width, presentation.slide_height = emu(layout.FRAME)
    del presentation.element.sldSz.attrib["type"]
    for owner in (presentation.part.package, presentation.part):
        for id_, relationship in list(owner._rels.items()):
            if relationship.reltype in _LEFTOVERS:
                owner._rels.pop(id_)
    _set_theme(presentation.slide_master, theme, lang)
    _draw_layouts(presentation, matrix)
    _set_up_notes(presentation)
    return presentation


def _set_theme(master: SlideMaster, theme: Theme, lang: str) -> None:
    colors = theme.colors
    back, front = ("dk", "lt") if theme.is_dark else ("lt", "dk")
    master.element.find(qn("p:clrMap")).attrib.update(
        {"bg1": f"{back}1", "bg2": f"{back}2", "tx1": f"{front}1", "tx2": f"{front}2"}
    )
    slots = {f"{back}1": Role.BACKGROUND, f"{back}2": Role.PANEL, f"{front}1": Role.TEXT}
    slots |= {f"{front}2": Role.MUTED, "hlink": Role.CURVE, "folHlink": Role.MUTED, **_ACCENTS}
    part = master.part.part_related_by(RELATIONSHIP_TYPE.THEME)
    root = parse_xml(part.blob)
    root.set("name", f"metric-lectures {theme.base}")
    for slot, role in slots.items():
        color = parse_xml(f'<a:srgbClr {_NAMESPACES} val="{colors[role][1:]}"/>')
        root.find(f".//{qn('a:clrScheme')}/{qn(f'a:{slot}')}")[:] = [color]
    for fonts in root.iter(qn("a:majorFont"), qn("a:minorFont")):
        fonts.find(qn("a:latin")).set(
            "typeface", printable(theme.font.family) if theme.font.faces else _LATIN_FONT
        )
        fonts.find(qn("a:ea")).set("typeface", _EAST_ASIAN_FONTS.get(base_language(lang), ""))
    part.blob = etree.tostring(root, xml_declaration=True, encoding="UTF-8", standalone=True)


def _draw_layouts(presentation: Presentation, matrix: str) -> None:
    title, body = _placeholder("Title", 'type="title"', layout.TITLE), _placeholder("Content", 'idx="1"')
    foot = [
        _placeholder("Footer", 'type="ftr" sz="quarter" idx="11"', layout.FOOTER),
        _placeholder("Slide Number", 'type="sldNum" sz="quarter" idx="12"', layout.NUMBER),
    ]
    emblem = [_cell(*cell) for cell in layout.emblem(matrix)]
    layouts = {
        COVER: [
            *emblem,
            _placeholder("Title", 'type="ctrTitle"', layout.COVER_TITLE),
            _placeholder("Subtitle", f'type="subTitle" idx="{SUBTITLE_INDEX}"', layout.COVER_SUBTITLE),
            _placeholder("Author", f'type="body" idx="{AUTHOR_INDEX}"', layout.COVER_AUTHOR),
        ],
        TEXT: [title, body, *foot],
        CHAPTER: [*emblem, _placeholder("Title", 'type="title"', layout.COVER_TITLE), *foot],
        PICTURE: [title, *foot],
        "Blank": foot,
    }
    _redraw(presentation.slide_master, [title, _placeholder("Text", 'type="body" idx="1"'), *foot])
    for slide_layout in list(presentation.slide_layouts):
        if slide_layout.name in layouts:
            _redraw(slide_layout, layouts[slide_layout.name])
        else:
            presentation.slide_layouts.remove(slide_layout)
    # The template's body text would be larger than our titles.
    for level, style in enumerate(presentation.slide_master.element.xpath(".//p:bodyStyle//a:defRPr")):
        style.set("sz", str(max(1400, 2000 - 200 * level)))


def _set_up_notes(presentation: Presentation) -> None:
    for shape in presentation.notes_master.shapes:
        if shape.element.xpath(".//p:ph[@type='sldImg']"):
            shape.height = Emu(shape.width * 9 // 16)
    # python-pptx leaves the notes master unlisted, which some programs refuse.
    id_ = presentation.part.relate_to(presentation.notes_master.part, RELATIONSHIP_TYPE.NOTES_MASTER)
    listing = f'<p:notesMasterIdLst {nsdecls("p", "r")}><p:notesMasterId r:id="{id_}"/></p:notesMasterIdLst>'
    presentation.element.sldMasterIdLst.addnext(parse_xml(listing))


def _redraw(page: SlideMaster | SlideLayout, shapes: list[str]) -> None:
    tree, ids = page.shapes.element, count(2)
    for shape in list(page.shapes):
        tree.remove(shape.element)
    for xml in shapes:
        tree.insert_element_before(parse_xml(xml.replace('id="0"', f'id="{next(ids)}"', 1)), "p:extLst")


def _placeholder(name: str, kind: str, place: layout.TextBox | None = None) -> str:
    """A placeholder's XML. One that has no place is the body, and uses the master's list styles."""
    style = (
        f'<a:lvl1pPr marL="0" indent="0" algn="{_ALIGN[place.align]}">'
        '<a:spcBef><a:spcPts val="0"/></a:spcBef><a:buNone/>'
        f'<a:defRPr sz="{round(points(place.size) * 100)}" b="{place.bold:d}">{_fill(place.role)}</a:defRPr>'
        "</a:lvl1pPr>"
        if place
        else ""
    )
    number = '<a:fld id="{C1FF6DA9-008F-8B48-92A6-B652298478BF}" type="slidenum"><a:t>‹#›</a:t></a:fld>'
    text = {"Slide Number": number, "Footer": ""}.get(name, f"<a:r><a:t>{name}</a:t></a:r>")
    return (
        f'<p:sp {_NAMESPACES}><p:nvSpPr><p:cNvPr id="0" name="{name}"/>'
        f'<p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph {kind}/></p:nvPr></p:nvSpPr>'
        f"<p:spPr>{_position(place.box if place else layout.BODY)}"
        '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr>'
        f'<p:txBody><a:bodyPr lIns="0" tIns="0" rIns="0" bIns="0" anchor="{"ctr" if place else "t"}">'
        f"<a:normAutofit/></a:bodyPr><a:lstStyle>{style}</a:lstStyle><a:p>{text}</a:p></p:txBody></p:sp>"
    )


def _cell(role: Role, box: layout.Box, solid: bool) -> str:
    rounding = round(layout.EMBLEM_RADIUS / box.width * 100_000)
    return (
        f'<p:sp {_NAMESPACES}><p:nvSpPr><p:cNvPr id="0" name="{role.name}"/><p:cNvSpPr/>'
        f'<p:nvPr userDrawn="1"/></p:nvSpPr><p:spPr>{_position(box)}<a:prstGeom prst="roundRect">'
        f'<a:avLst><a:gd name="adj" fmla="val {rounding}"/></a:avLst></a:prstGeom>'
        f"{_fill(role) if solid else '<a:noFill/>'}"
        f'<a:ln w="{layout.EMBLEM_STROKE * _EMU_PER_PIXEL}">{_fill(role)}</a:ln></p:spPr></p:sp>'
    )


def _position(box: layout.Box) -> str:
    left, top, width, height = emu(box)
    return f'<a:xfrm><a:off x="{left}" y="{top}"/><a:ext cx="{width}" cy="{height}"/></a:xfrm>'


def _fill(role: Role) -> str:
    return f'<a:solidFill {nsdecls("a")}><a:schemeClr val="{_SLOTS[role]}"/></a:solidFill>'
