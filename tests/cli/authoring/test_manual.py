import re
import shlex
from pathlib import Path

import av
from PIL import Image, ImageColor

from metric_lectures import stage
from metric_lectures.model.palette import THEMES, Role


def test_the_example_chapter_passes_its_check_and_renders(cli, follow):
    checked, rendered = (cli(*shlex.split(line)[1:]) for line in follow("authoring.md"))
    assert "no faults in 2 chapters" in checked.stdout
    assert rendered.exit_code == 0, rendered.output
    with av.open(rendered.stdout.strip()) as video:
        assert video.duration / av.time_base > 8


def test_the_example_thumbnail_is_drawn(cli, follow):
    follow("publishing.md")
    done = cli("render", "my-lecture", "--thumbnail")
    assert done.exit_code == 0, done.output
    with Image.open(done.stdout.strip()) as thumbnail:
        missed = ImageColor.getrgb(THEMES["dark"][Role.FN])
        assert max(abs(a - b) for a, b in zip(thumbnail.getpixel((358, 800)), missed, strict=True)) < 5


def test_the_table_lists_the_stage_s_public_names():
    page = (Path(__file__).parents[3] / "docs/authoring.md").read_text(encoding="utf-8")
    first_cells = re.findall(r"^\| (`.*?) \|", page.partition("## The stage")[2], re.MULTILINE)
    assert sorted(re.findall(r"`(\w+)`", " ".join(first_cells))) == sorted(stage.__all__)
