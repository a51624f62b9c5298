"""The SVG behind a picture. python-pptx knows only the PNG, which older viewers fall back on."""

from pathlib import Path
from typing import Any

from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.opc.package import Part
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls

_EXTENSION = "{96DAC541-7B7A-43D3-8B79-37D633B846F1}"  # svgBlip, in [MS-ODRAWXML].
_NAMESPACE = "http://schemas.microsoft.com/office/drawing/2016/SVG/main"


def attach_svg(picture: Any, svg: Path) -> None:
    package = picture.part.package
    part = Part(package.next_image_partname("svg"), "image/svg+xml", package, svg.read_bytes())
    id_ = picture.part.relate_to(part, RELATIONSHIP_TYPE.IMAGE)
    picture.element.xpath(".//a:blip")[0].append(
        parse_xml(
            f'<a:extLst {nsdecls("a", "r")}><a:ext uri="{_EXTENSION}">'
            f'<asvg:svgBlip xmlns:asvg="{_NAMESPACE}" r:embed="{id_}"/></a:ext></a:extLst>'
        )
    )
