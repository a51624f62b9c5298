"""A site of two tiny lectures, made once: `talk` has every part, and `bare` has only a video."""

import re
import shutil
import threading
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from metric_lectures.cli import main
from metric_lectures.make.quiz import pose_practice
from metric_lectures.publish.course.content import Course, Lesson
from metric_lectures.publish.course.pages import pages
from metric_lectures.publish.course.transcript import ImageFile, TranscriptChapter
from metric_lectures.publish.course.words import CourseWords

FIXTURES = Path(__file__).parents[2] / "fixtures"


@dataclass
class School:
    folder: Path
    title: str = '</title><script>alert("course")</script> {{ 7*7 }}'
    author: str = "<i>Kim</i> & 'Lee'"

    def __post_init__(self):
        self.talk, self.bare = self.folder / "Talk 강의", self.folder / "bare"
        self.site = self.folder / "www" / "week #2 100%"
        self.lesson = self.site / "talk_강의"

    def make(self, *arguments, exit_code=0):
        options = [
            "--quality",
            "draft",
            "--voice",
            "none",
            "--jobs",
            1,
            "--title",
            self.title,
            "--author",
            self.author,
        ]
        options += [
            "--logo",
            self.folder / "logo.png",
            "--cache-dir",
            self.folder / "cache",
            "--out",
            self.site,
        ]
        command = ["course", *options, *(arguments or [self.talk, self.bare])]
        done = CliRunner().invoke(main, list(map(str, command)), catch_exceptions=False)
        assert done.exit_code == exit_code, done.stderr
        return done

    def files(self):
        """The site's files, with the time that each was last written."""
        found = (file for file in self.site.rglob("*") if ".metric-lectures" not in file.parts)
        return {
            file.relative_to(self.site).as_posix(): file.stat().st_mtime_ns
            for file in found
            if file.is_file()
        }


@pytest.fixture(scope="session")
def school(tmp_path_factory):
    """Do not change it."""
    made = School(tmp_path_factory.mktemp("school"))
    shutil.copytree(FIXTURES / "course/talk", made.talk)
    shutil.copytree(FIXTURES / "course/bare", made.bare)
    Image.new("RGB", (120, 40), "teal").save(made.folder / "logo.png")
    made.first_run = made.make()
    return made


@pytest.fixture
def own_school(school, tmp_path):
    return School(shutil.copytree(school.folder, tmp_path / "school"))


class _Host(SimpleHTTPRequestHandler):
    """Serves byte ranges, as web hosts do. Without them a browser cannot seek."""

    def send_head(self):
        wanted = re.fullmatch(r"bytes=(\d+)-", self.headers.get("Range", ""))
        if not wanted:
            return super().send_head()
        content, start = Path(self.translate_path(self.path)).read_bytes(), int(wanted[1])
        self.send_response(HTTPStatus.PARTIAL_CONTENT)
        self.send_header("Content-Type", self.guess_type(self.path))
        self.send_header("Content-Range", f"bytes {start}-{len(content) - 1}/{len(content)}")
        self.send_header("Content-Length", str(len(content) - start))
        self.end_headers()
        return BytesIO(content[start:])

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    """The folder's address on a server on this machine."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Host, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@pytest.fixture(scope="session")
def hosted(school):
    """The address of the site's index, under a sub-path of a server on this machine."""
    with serving(school.site.parent) as host:
        yield f"{host}{school.site.as_uri().rpartition('/')[2]}/index.html"


@pytest.fixture
def visit(open_page, school):
    """Open the index, from the folder unless told where, and then one of `talk`'s pages.

    Unless it `plays`, the video stays where a seek leaves it, so that no test races against it.
    """

    def opened(file, *arguments, index=school.site / "index.html", plays=False, **settings):
        page = open_page(index, *arguments, **settings)
        if not plays:
            page.add_init_script("HTMLMediaElement.prototype.play = async () => {}")
        page.goto(page.url.replace("index.html", f"{school.lesson.as_uri().rpartition('/')[2]}/{file}"))
        return page

    return opened


@pytest.fixture
def student(browser):
    """Opens tabs in one browser profile at a phone's size. The test then fails on any script error."""
    profile, errors = browser.new_context(viewport={"width": 390, "height": 844}, reduced_motion="reduce"), []
    profile.on("weberror", lambda error: errors.append(str(error.error)))
    profile.set_default_timeout(15_000)

    def tab(where):
        page = profile.new_page()
        page.goto(where.as_uri() if isinstance(where, Path) else where)
        return page

    tab.profile = profile
    yield tab
    profile.close()
    assert errors == []


@pytest.fixture
def quiz_page(tmp_path):
    """Write the site of an edition's practice quiz, without drawing its lecture, and give the quiz's page."""

    def written(edition, quiz=None):
        words, folder = CourseWords(edition.catalogue()), tmp_path / f"{edition.lecture.name}-{edition.lang}"
        lesson = Lesson(
            folder="talk",
            words=words,
            **dict.fromkeys(["title", "subtitle", "summary", "video"], "A talk"),
            **dict.fromkeys(["goals", "credits", "tracks", "downloads"], ()),
            seconds=60,
            poster=ImageFile("poster.webp", 16, 9),
            has_captions_drawn=False,
            has_explorer=False,
            chapters=tuple(
                TranscriptChapter(chapter.id, chapter.id, 0, (), ()) for chapter in edition.chapters
            ),
            quiz=quiz or pose_practice(edition),
        )
        course = Course(
            title="Ours",
            subtitle="",
            author="",
            logo=None,
            theme=edition.theme,
            words=words,
            lessons=(lesson,),
        )
        (folder / "talk").mkdir(parents=True, exist_ok=True)
        for name, text in pages(course).items():
            (folder / name).write_text(text, encoding="utf-8")
        return folder / "talk/quiz.html"

    return written
