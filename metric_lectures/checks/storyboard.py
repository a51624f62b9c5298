"""Contact sheets: the last picture of every beat, with its id, its line and its faults."""

from collections.abc import Callable, Sequence
from pathlib import Path

from metric_lectures.checks.faults import Panel
from metric_lectures.checks.survey import CheckReport
from metric_lectures.checks.task import QUALITY
from metric_lectures.model.font import OUR_FONT
from metric_lectures.model.timeline import clock
from metric_lectures.publish.typesetting import typeset
from metric_lectures.support.outputs import original_name, writing_outputs, written_files

FOLDER = "storyboard"
_TEMPLATE = Path(__file__).with_suffix(".typ")
_PER_PAGE = 6
_MOST_FAULTS = 4


def write_storyboard(report: CheckReport, folder: Path, warn: Callable[[str], None]) -> list[Path]:
    """Each chapter has pages of its own, so that checking one chapter leaves the others' in place."""
    edition = report.edition
    with writing_outputs(folder, warn) as outputs:
        for chapter in edition.chapters:
            panels = report.chapters[chapter.id].panels
            pages = [panels[start : start + _PER_PAGE] for start in range(0, len(panels), _PER_PAGE)]
            for number, page in enumerate(pages, 1):
                title = f"{edition.lecture.name} · {edition.lang} · {chapter.stem} · {number}/{len(pages)}"
                outputs.draft(f"{FOLDER}/{chapter.stem}-{number}.png").write_bytes(
                    _sheet(title, page, report)
                )
            for old in written_files(folder):  # The chapter may have had more pages.
                if old.match(f"{FOLDER}/{chapter.stem}-*.png"):
                    outputs.tidy(f"{FOLDER}/{original_name(old.name)}")
        if not edition.selected:
            outputs.tidy(FOLDER)
    return list(outputs.paths.values())


def _sheet(title: str, panels: Sequence[Panel], report: CheckReport) -> bytes:
    by_image = {f"{index}.png": panel for index, panel in enumerate(panels)}
    data = {
        "title": title,
        "columns": 3 if report.edition.lecture.is_portrait else 2,
        "picture_width": QUALITY.width,
        "panels": [
            {
                "image": image,
                "place": panel.place,
                "time": clock(panel.seconds),
                "line": panel.line,
                "faults": _faults_at(panel.place, report),
            }
            for image, panel in by_image.items()
        ],
    }
    return typeset(
        _TEMPLATE, data, OUR_FONT, "png", {name: panel.picture for name, panel in by_image.items()}
    )


def _faults_at(place: str, report: CheckReport) -> list[str]:
    faults = [f"[{fault.rule}] {fault.detail}" for fault in report.faults if fault.place == place]
    if len(faults) > _MOST_FAULTS:
        faults[_MOST_FAULTS - 1 :] = [f"and {len(faults) - _MOST_FAULTS + 1} more"]
    return faults
