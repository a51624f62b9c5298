"""Whatever is made from a chapter follows when the chapter's inputs change."""

from pathlib import Path

import pytest
from pypdf import PdfReader


@pytest.mark.parametrize(
    ("source", "options"), [("open('weight').read()", []), ("os.environ['KG']", ["--force"])]
)
def test_a_site_s_subtitles_and_handout_agree(cli, tiny, in_process, monkeypatch, source, options):
    manifest = tiny / "lecture.toml"
    manifest.write_text(manifest.read_text().rpartition("[[chapters]]")[0])
    # The number is only spoken, so the key frame's picture stays as it was.
    (tiny / "first.py").write_text(
        "import os\nfrom metric_lectures.stage import Chapter, Text\n"
        "class First(Chapter):\n    def construct(self):\n        self.add(Text('kg', self.region))\n"
        f"        with self.beat('hello', auc={source}): pass\n        self.keyframe('area')\n"
    )
    draft = [tiny, "--quality", "draft", "--voice", "none"]
    for weight in ("61 kg", "66 kg"):
        Path("weight").write_text(weight)
        monkeypatch.setenv("KG", weight)
        assert cli("render", *draft, *options).exit_code == 0
        assert cli("course", *draft, "--out", "site").exit_code == 0
        notes = " ".join(page.extract_text() for page in PdfReader("site/tiny/handout.pdf").pages)
        assert weight in notes and weight in Path("site/tiny/lecture.srt").read_text()
