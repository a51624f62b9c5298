"""From a course to its pages, styles and scripts. Every link is relative, and names a file."""

import json
from base64 import b64encode
from collections.abc import Mapping
from pathlib import Path

from jinja2 import Environment

from metric_lectures.model.matrix_order import MATRIX_ORDERS
from metric_lectures.model.timeline import clock
from metric_lectures.publish.course.content import COPIES, EXPLORER, Course
from metric_lectures.publish.page_templates import page_templates

SCORM_SCRIPT = "scorm.js"
_HERE = Path(__file__).parent


def templates(course: Course) -> Environment:
    found = page_templates(_HERE / "templates")
    found.filters["clock"] = clock
    found.globals |= {
        "course": course,
        "COPIES": COPIES,
        "EXPLORER": EXPLORER,
        "MATRIX_ORDERS": MATRIX_ORDERS,
    }
    return found


def script(name: str) -> str:
    return (_HERE / "scripts" / name).read_text(encoding="utf-8")


def copies_script(files: Mapping[str, Path]) -> str:
    """The downloads inside a script, which is the only kind of file that a page may read from a folder."""
    copies = {name: b64encode(file.read_bytes()).decode() for name, file in files.items()}
    return f"offerCopies({json.dumps(copies)});\n"


def pages(course: Course) -> dict[str, str]:
    """The text of each page, style sheet and script, by file name."""
    template = templates(course).get_template
    scripts = (file.name for file in (_HERE / "scripts").glob("*.js"))
    files = {name: script(name) for name in scripts if name != SCORM_SCRIPT}
    files |= {name: template(name).render() for name in ("course.css", "icon.svg")}
    files["index.html"] = template("home.html").render(
        page="home", root="", words=course.words, description=course.subtitle
    )
    for number, lesson in enumerate(course.lessons, 1):
        for page, file in lesson.pages.items():
            files[f"{lesson.folder}/{file}"] = template(f"{page}.html").render(
                page=page,
                root="../",
                words=lesson.words,
                description=lesson.summary,
                lesson=lesson,
                number=number,
            )
    return files
