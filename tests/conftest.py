import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp

import av
import numpy as np
import pytest
from click.testing import CliRunner

from metric_lectures.cli import main
from metric_lectures.jobs.pool import Pool
from metric_lectures.model.font import installed_font
from metric_lectures.rendering.assignment import Assignment
from metric_lectures.support.errors import LectureError

pytest_plugins = ["tests.browsers", "tests.first_run"]

ROOT = Path(__file__).parents[1]
AWKWARD_NAME = 'week 2: it\'s "강의" 100%'


@dataclass
class Desk:
    """A folder with its own copy of the program, the tiny lecture, a cache and an output folder."""

    folder: Path

    def __post_init__(self):
        self.lecture, self.cache, self.out = (self.folder / name for name in ("tiny", "cache", "out"))

    def start(self, *options, env=None, **popen):
        # Relative paths, which go through the awkward name as a user's would.
        here = Path(self.folder.name)
        arguments = [here / "scripts/render.py", "render", here / "tiny", "--quality", "draft", "--jobs", "1"]
        arguments += ["--cache-dir", here / "cache", "--out", here / "out"]
        arguments += [] if "--voice" in options else ["--voice-command", "espeak-ng -w"]
        return subprocess.Popen(
            [sys.executable, *arguments, *options],
            cwd=self.folder.parent,
            env=os.environ | (env or {}),
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            **popen,
        )

    def run(self, *options, **settings):
        process = self.start(*options, **settings)
        stdout, stderr = process.communicate(timeout=300)
        return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)

    def rebuilt(self, *options):
        """Render, and give the chapters that were drawn."""
        done = self.run(*options)
        assert done.returncode == 0, done.stderr
        return sorted(re.findall(r"^Finished \d+-(\w+)", done.stderr, re.MULTILINE))

    def edit(self, name, old, new):
        file = self.folder / name
        text = file.read_text(encoding="utf-8")
        assert old in text
        file.write_text(text.replace(old, new), encoding="utf-8")

    def outputs(self):
        """The visible files of the output folder, with their content."""
        files = (file.relative_to(self.out) for file in self.out.rglob("*") if file.is_file())
        return {str(f): (self.out / f).read_bytes() for f in files if ".metric-lectures" not in f.parts}


@pytest.fixture(scope="session")
def rendered_desk(tmp_path_factory):
    """The tiny lecture, rendered once. Do not change it."""
    desk = Desk(tmp_path_factory.mktemp("desk") / AWKWARD_NAME)
    for name in ("metrics_core", "metric_lectures", "scripts"):
        shutil.copytree(ROOT / name, desk.folder / name)
    shutil.copytree(ROOT / "tests/fixtures/tiny", desk.lecture)
    assert desk.rebuilt() == ["first", "second"]
    return desk


@pytest.fixture
def desk(rendered_desk, tmp_path):
    return Desk(shutil.copytree(rendered_desk.folder, tmp_path / AWKWARD_NAME))


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """The program, run in this process from an empty folder."""
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(main, [str(a) for a in arguments], catch_exceptions=False)


@pytest.fixture
def in_process(monkeypatch):
    """Spares each test the seconds that a worker takes to import Manim."""
    from manim import tempconfig

    def run(pool, jobs, workers, on_news, on_result):
        for job in jobs:
            with tempconfig({}):
                on_result(
                    job,
                    job.task(Assignment(job.edition, job.chapter, Path(mkdtemp(dir=pool._workspace)), print)),
                )

    monkeypatch.setattr(Pool, "run", run)


@pytest.fixture(scope="session")
def sound_of():
    def left_channel(video):
        with av.open(str(video)) as container:
            return np.concatenate([frame.to_ndarray()[0] for frame in container.decode(audio=0)])

    return left_channel


@pytest.fixture(scope="session")
def check_level():
    """Hold a video's packets to the bit rate and buffer of its H.264 level, in the High profile."""
    limits = {41: (62.5e6, 78.125e6), 42: (62.5e6, 78.125e6), 51: (300e6, 300e6)}

    def check(video):
        with av.open(str(video)) as container:
            stream = container.streams.video[0]
            rate, buffer = limits[stream.codec_context.level]
            bits = [8 * packet.size for packet in container.demux(stream) if packet.size]
            fps = round(stream.average_rate)
        waiting = 0
        for frame in bits:
            waiting = max(0, waiting - rate / fps) + frame
            assert waiting <= buffer
        assert np.convolve(bits, np.ones(fps)).max() <= rate

    return check


@pytest.fixture(scope="session")
def check_delivery(check_level):
    """Decode a video with FFmpeg's own program, and hold it to what an upload needs."""

    def check(video, frames, fps):
        meter = ["-af", "ebur128=peak=true:framelog=verbose", "-f", "null", "-"]
        stamps = [
            "-copyts",
            "-vf",
            "showinfo=checksum=0",
        ]  # Each decoded frame's time, in the stream's units.
        command = ["ffmpeg", "-nostats", "-loglevel", "level+info", "-xerror", "-i", video, *stamps, *meter]
        log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
        assert "[error]" not in log
        assert float(re.findall(r"I: +(\S+) LUFS", log)[-1]) == pytest.approx(-16, abs=1)
        assert float(re.findall(r"Peak: +(\S+) dBFS", log)[-1]) < -1
        with video.open("rb") as file:
            head = file.read(64)
        assert b"moov" in head and b"mdat" not in head
        with av.open(str(video)) as container:
            picture, sound = container.streams.video[0], container.streams.audio[0]
            codec = picture.codec_context
            assert (codec.name, codec.profile, codec.pix_fmt) == ("h264", "High", "yuv420p")
            assert (codec.colorspace, codec.color_primaries, codec.color_trc) == (1, 1, 1)
            assert (sound.name, sound.profile, sound.rate, sound.channels) == ("aac", "LC", 48_000, 2)
            assert abs(sound.duration * sound.time_base * fps - frames) <= 1
            times = [int(pts) * picture.time_base * fps for pts in re.findall(r" n: *\d+ pts: *(\S+)", log)]
        assert times == list(range(frames))
        check_level(video)

    return check


def pytest_configure(config):
    # Set before huggingface_hub is imported. The voice is downloaded once, and not into the user's cache.
    os.environ["HF_HUB_CACHE"] = str(config.rootpath / ".pytest_cache" / "voices")


@pytest.fixture(scope="session", autouse=True)
def _private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("METRIC_LECTURES_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def tiny(tmp_path):
    """A copy of the two-chapter lecture, free to edit."""
    return shutil.copytree(Path(__file__).parent / "fixtures" / "tiny", tmp_path / "tiny")


@pytest.fixture(scope="session")
def serif():
    """A font that is wider than ours, and has no Hangul."""
    try:
        return installed_font("DejaVu Serif")
    except LectureError:
        pytest.skip("DejaVu Serif is not installed.")
