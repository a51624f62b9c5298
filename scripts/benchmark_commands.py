"""Time each command that draws no video, and its Python call. Needs Linux or macOS.

Each runs on seeded scores, first with an empty cache and then again. The table gives seconds of processor
time, with one worker. A command is repeated in a new process, and a call in the same one, as in a notebook.
"""

import sys
import tempfile
from pathlib import Path

import click
from benchmark_scores import write_scores
from measuring import PROGRAM, measure

_DATA = ["--data", "scores.csv"]
_CACHED = [*_DATA, "--jobs", "1", "--cache-dir", "cache"]
_COMMANDS = {
    "list": [],
    "report": ["scores.csv"],
    "explore": _DATA,
    "script": _CACHED,
    "quiz": [*_CACHED, "--voice", "none"],
    "check": [*_DATA, "--jobs", "1", "--lang", "en"],
    "slides": _CACHED,
}
_CALLS = {
    "report": "str(ml.report('scores.csv'))",
    "explore": "ml.explore(data='scores.csv')",
    "slides": "ml.slides(data='scores.csv', jobs=1, cache_dir='cache')",
}
_CALLING_TWICE = """
import os
import metric_lectures as ml
for _ in range(2):
    {call}
    print(sum(os.times()[:4]))
"""


def _time_command(name: str, folder: Path) -> tuple[float, float]:
    command = [*PROGRAM, name, *_COMMANDS[name]]
    return measure(command, folder).cpu, measure(command, folder).cpu


def _time_call(name: str, folder: Path) -> tuple[float, float]:
    program = _CALLING_TWICE.format(call=_CALLS[name])
    first, both = map(float, measure([sys.executable, "-c", program], folder).printed.split())
    return first, both - first


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(_COMMANDS)))
@click.option(
    "--rows", "sizes", multiple=True, default=(1000, 200_000), type=click.IntRange(min=100), show_default=True
)
def main(names: tuple[str, ...], sizes: tuple[int, ...]) -> None:
    names = names or tuple(_COMMANDS)
    trials = [(name, name, _time_command) for name in names]
    trials += [(f"ml.{name}()", name, _time_call) for name in names if name in _CALLS]
    click.echo(f"{'Rows':12}" + "".join(f"{rows:9,}{'again':>7}" for rows in sizes))
    for title, name, time_twice in trials:
        click.echo(f"{title:12}", nl=False)
        for rows in sizes:
            with tempfile.TemporaryDirectory() as folder:
                Path(write_scores(Path(folder), rows)).rename(Path(folder, "scores.csv"))
                cold, again = time_twice(name, Path(folder))
            click.echo(f"{cold:9.2f}{again:7.2f}", nl=False)
        click.echo()


if __name__ == "__main__":
    main()
