"""Time `preview` from a save to the new key frame, against a cold `render --beat` at draft quality.

The save changes the background of the whole chapter, and the clock stops when the server has delivered the
chosen key frame anew. The render draws the beat before that key frame, in a new process with an empty cache.
"""

import json
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import Any
from urllib.request import ProxyHandler, build_opener

import click
from measuring import PROGRAM, measure

from metric_lectures.model.lecture import Lecture

_EDIT = """

from metric_lectures.stage import Chapter as _Chapter
[_own] = [kind for kind in list(globals().values()) if _Chapter in getattr(kind, "__bases__", ())]
_own.setup = lambda self: setattr(self.camera, "background_color", "#{:06x}")
"""
_open = build_opener(ProxyHandler({})).open

View = dict[str, Any]


def _until(views: Iterator[View], condition: Callable[[View], bool]) -> View:
    for view in views:
        if view["mistake"]:
            raise click.ClickException(view["mistake"])
        if condition(view):
            return view
    raise click.ClickException("The preview has stopped.")


def _saves(address: str, file: Path, repeats: int) -> dict[tuple[str, str], float]:
    """Median seconds, by key frame and the beat before it."""
    views = (json.loads(line[5:]) for line in _open(f"{address}views") if line.startswith(b"data:"))
    source, view = file.read_text(encoding="utf-8"), _until(views, lambda view: not view["is_busy"])
    times: dict[tuple[str, str], list[float]] = {}
    keyframes = [
        (i, shot) for i, shot in enumerate(view["shots"]) if shot["kind"] == "keyframe" and shot["beat"]
    ]
    for number, (index, shot) in enumerate(keyframes * repeats, 1):
        _open(f"{address}choose/{index}", data=b"").read()
        old, start = view["shots"][index]["picture"], time.perf_counter()
        file.write_text(source + _EDIT.format(number), encoding="utf-8")
        while view["shots"][index]["picture"] == old:
            view = _until(views, lambda view: True)
        _open(f"{address}pictures/{view['shots'][index]['picture']}").read()
        times.setdefault((shot["id"], shot["beat"]), []).append(time.perf_counter() - start)
        view = _until(views, lambda view: not view["is_busy"]) if view["is_busy"] else view
        time.sleep(0.3)  # An author does not save again at once.
    return {shot: median(seconds) for shot, seconds in times.items()}


@click.command(help=__doc__)
@click.argument("name", metavar="[LECTURE]", default="metrics")
@click.option("--chapter", default="roc", show_default=True)
@click.option("--voice", default="none", show_default=True, help="Of the render. With none, it is quickest.")
@click.option("--repeats", type=click.IntRange(1), default=5, show_default=True, help="Saves for each frame.")
def main(name: str, chapter: str, voice: str, repeats: int) -> None:
    with tempfile.TemporaryDirectory(prefix="benchmark-") as scratch:
        folder = Path(scratch)
        lecture = Lecture.load(shutil.copytree(Lecture.find(name).folder, folder / "lecture"))
        command = [*PROGRAM, "preview", str(lecture.folder), "--chapter", chapter, "--cache-dir", "warm"]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as preview:
            try:
                assert preview.stdout
                saves = _saves(preview.stdout.readline().strip(), lecture.chapter(chapter).file, repeats)
            finally:
                preview.terminate()
        for number, ((keyframe, beat), seconds) in enumerate(saves.items()):
            options = ["--beat", f"{chapter}/{beat}", "--quality", "draft", "--cache-dir", f"cold-{number}"]
            options += ["--voice", voice]
            cold = measure([*PROGRAM, "render", lecture.folder, *options], folder).wall
            click.echo(f"{keyframe:<16}save {seconds:5.2f} s   render {cold:5.1f} s   {seconds / cold:.2f}")


if __name__ == "__main__":
    main()
