"""Time `report` against pandas plus scikit-learn, each as a whole process. Needs Linux or macOS.

With --lecture, time a lecture about that many rows against one about a thousand instead.
"""

import json
import sys
import tempfile
from pathlib import Path

import click
import numpy as np
from measuring import measure

_MOST_TIMES_SLOWER, _MOST_MEGABYTES = 1.5, 1000
_FEW_ROWS = 1000
_PROGRAM = str(Path(__file__).resolve().with_name("render.py"))
_REFERENCE = """
import json, sys, pandas
from sklearn.metrics import average_precision_score as ap, roc_auc_score as auc
rows = pandas.read_csv(sys.argv[1])
print(json.dumps({"auc": auc(rows.label, rows.score), "ap": ap(rows.label, rows.score)}))
"""


def _measure(folder: Path, *arguments: str) -> tuple[float, float, list[float]]:
    """Seconds, peak megabytes, and the AUC and AP that the process printed."""
    cost = measure([sys.executable, *arguments], folder)
    record = json.loads(cost.printed)
    return cost.wall, cost.peak_bytes / 1e6, [record["auc"], record["ap"]]


def _write_scores(folder: Path, rows: int) -> str:
    random = np.random.default_rng(0)
    labels = random.random(rows) < 0.1
    scores = 1 / (1 + np.exp(-random.normal(1.5 * labels - 1)))
    path = folder / f"{rows}.csv"
    with path.open("w") as file:
        file.write("label,score\n")
        file.writelines(f"{int(label)},{score}\n" for label, score in zip(labels, scores, strict=True))
    return str(path)


def _render(folder: Path, rows: int, quality: str) -> float:
    """Seconds for a whole silent lecture, from an empty cache."""
    options = ["--data", _write_scores(folder, rows), "--quality", quality, "--voice", "none"]
    with tempfile.TemporaryDirectory(dir=folder) as run:
        options += ["--out", f"{run}/out", "--cache-dir", f"{run}/cache"]
        cost = measure([sys.executable, _PROGRAM, "render", *options], folder)
    click.echo(f"{rows:10,} rows {cost.wall:6.1f} s, {cost.cpu:6.1f} s of processor time")
    return cost.wall


def _compare_lectures(folder: Path, rows: int, repeats: int, quality: str) -> None:
    runs = [[_render(folder, count, quality) for count in (_FEW_ROWS, rows)] for _ in range(repeats)]
    few, many = np.min(runs, axis=0)
    click.echo(f"{rows:,} rows, best of {repeats}: {many / few:.2f} times the time for {_FEW_ROWS:,}")
    if many > _MOST_TIMES_SLOWER * few:
        raise click.ClickException(f"Over the budget of {_MOST_TIMES_SLOWER} times.")


def _compare_reports(folder: Path, rows: int, repeats: int) -> None:
    path = _write_scores(folder, rows)
    report = (_PROGRAM, "report", path, "--json")
    runs = [(_measure(folder, *report), _measure(folder, "-c", _REFERENCE, path)) for _ in range(repeats)]
    ours, reference = (min(measurements) for measurements in zip(*runs, strict=True))
    for name, (seconds, megabytes, _) in (("report", ours), ("pandas + scikit-learn", reference)):
        click.echo(f"{name:22} {seconds:5.2f} s {megabytes:5.0f} MB")
    click.echo(f"{rows:,} rows, best of {repeats}: {ours[0] / reference[0]:.2f} times the reference's time")
    if not np.allclose(ours[2], reference[2], rtol=1e-9, atol=0):
        raise click.ClickException(f"AUC and AP differ: {ours[2]} against {reference[2]}.")
    if ours[0] > _MOST_TIMES_SLOWER * reference[0] or ours[1] > _MOST_MEGABYTES:
        raise click.ClickException(f"Over the budget of {_MOST_TIMES_SLOWER} times or {_MOST_MEGABYTES} MB.")


@click.command(help=__doc__)
@click.option("--rows", default=1_000_000, type=click.IntRange(min=_FEW_ROWS), show_default=True)
@click.option("--repeats", default=3, type=click.IntRange(min=1), show_default=True)
@click.option(
    "--lecture", "quality", metavar="QUALITY", help="Render lectures at this quality, such as draft."
)
def main(rows: int, repeats: int, quality: str | None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        if quality:
            _compare_lectures(Path(folder), rows, repeats, quality)
        else:
            _compare_reports(Path(folder), rows, repeats)


if __name__ == "__main__":
    main()
