"""Time `report` against pandas plus scikit-learn, each as a whole process. Needs Linux or macOS.

With --lecture, time a lecture about that many rows against one about a thousand instead.
"""

import json
import sys
import tempfile
from pathlib import Path
from typing import Any

import click
import numpy as np
import pandas as pd
from measuring import PROGRAM, measure

_MOST_TIMES_SLOWER, _MOST_MEGABYTES = 1.5, 1000
_FEW_ROWS = 1000
_REFERENCE = str(Path(__file__).resolve().with_name("reference_report.py"))
# The options of each shape of file, and how many times the reference's processor time it may take.
_SHAPES = {
    "one-model": ([], _MOST_TIMES_SLOWER),
    "two-models": (["--score", "a", "--score", "b"], 1),
    "ten-classes": ([], 1),
    "folds-and-groups": (["--score", "a", "--score", "b", "--by", "group"], 1),
}


def _figures(record: dict[str, Any]) -> list[float]:
    """In the reference's order."""
    if found := record.get("multiclass"):
        return [found["accuracy"], found["mcc"], *found["f1"].values(), *found["auc"].values()]
    if "models" not in record:
        return [record["auc"], record["ap"]]
    models = (model | model["calibration"] for model in record["models"])
    figures = [model[key] for model in models for key in ("auc", "ap", "brier", "log_loss", "miscalibration")]
    (comparison,) = record["comparisons"]
    figures.append(comparison["z"])
    if "groups" in record:
        for model in record["models"]:
            figures += [fold["auc"] for fold in model["folds"]]
            for group in model["groups"]:
                figures += [group["auc"], *(group["at"][rate] for rate in ("recall", "fpr", "precision"))]
        figures.append(comparison["corrected_t"]["t"])
    return figures


def write_scores(folder: Path, rows: int, shape: str = "one-model") -> str:
    random, path = np.random.default_rng(0), folder / f"{rows}.csv"
    if shape == "ten-classes":
        labels, names = random.integers(10, size=rows), [f"p{k}" for k in range(10)]
        scores = np.exp(random.normal(2 * np.eye(10)[labels]))
        scores /= scores.sum(axis=1, keepdims=True)
    else:
        labels, names = (
            (random.random(rows) < 0.1).astype(int),
            ["score"] if shape == "one-model" else ["a", "b"],
        )
        scores = 1 / (1 + np.exp(-random.normal(1.5 * labels[:, None] - 1, size=(rows, len(names)))))
    table = pd.DataFrame(scores, columns=names).assign(label=labels)
    if shape == "folds-and-groups":
        regions = np.array([f"region {letter}" for letter in "abcdefgh"])
        table = table.assign(fold=random.integers(10, size=rows), group=random.choice(regions, rows))
    table.to_csv(path, index=False)
    return str(path)


def _render(folder: Path, rows: int, quality: str) -> float:
    """Seconds for a whole silent lecture, from an empty cache."""
    options = ["--data", write_scores(folder, rows), "--quality", quality, "--voice", "none"]
    with tempfile.TemporaryDirectory(dir=folder) as run:
        options += ["--out", f"{run}/out", "--cache-dir", f"{run}/cache"]
        cost = measure([*PROGRAM, "render", *options], folder)
    click.echo(f"{rows:10,} rows {cost.wall:6.1f} s, {cost.cpu:6.1f} s of processor time")
    return cost.wall


def _compare_lectures(folder: Path, rows: int, repeats: int, quality: str) -> None:
    runs = [[_render(folder, count, quality) for count in (_FEW_ROWS, rows)] for _ in range(repeats)]
    few, many = np.min(runs, axis=0)
    click.echo(f"{rows:,} rows, best of {repeats}: {many / few:.2f} times the time for {_FEW_ROWS:,}")
    if many > _MOST_TIMES_SLOWER * few:
        raise click.ClickException(f"Over the budget of {_MOST_TIMES_SLOWER} times.")


def _compare_reports(folder: Path, rows: int, repeats: int, shape: str) -> None:
    options, budget = _SHAPES[shape]
    report = [*PROGRAM, "report", "--json", *options]
    for fewer in (rows // 4, rows // 2):
        cost = measure([*report, write_scores(folder, fewer, shape)], folder)
        click.echo(f"{f'report, {fewer:,} rows':24} {cost}")
    path = write_scores(folder, rows, shape)
    commands = ([*report, path], [sys.executable, _REFERENCE, path])
    runs = [[measure(command, folder) for command in commands] for _ in range(repeats)]
    ours, reference = (min(costs, key=lambda cost: cost.cpu) for costs in zip(*runs, strict=True))
    click.echo(f"{'report':24} {ours}\n{'pandas + scikit-learn':24} {reference}")
    click.echo(f"{rows:,} rows, best of {repeats}: {ours.cpu / reference.cpu:.2f} times the reference's CPU")
    found, expected = _figures(json.loads(ours.printed)), json.loads(reference.printed)
    if not np.allclose(found, expected, rtol=1e-9, atol=0):
        raise click.ClickException(f"The figures differ: {found} against {expected}.")
    if ours.cpu > budget * reference.cpu:
        raise click.ClickException(f"Over the budget of {budget} times.")
    if shape == "one-model" and ours.peak_bytes > _MOST_MEGABYTES * 1e6:
        raise click.ClickException(f"Over the budget of {_MOST_MEGABYTES} MB.")


@click.command(help=__doc__)
@click.option("--rows", default=1_000_000, type=click.IntRange(min=_FEW_ROWS), show_default=True)
@click.option("--repeats", default=3, type=click.IntRange(min=1), show_default=True)
@click.option(
    "--lecture", "quality", metavar="QUALITY", help="Render lectures at this quality, such as draft."
)
@click.option("--shape", type=click.Choice(list(_SHAPES)), default="one-model", show_default=True)
def main(rows: int, repeats: int, shape: str, quality: str | None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        if quality:
            _compare_lectures(Path(folder), rows, repeats, quality)
        else:
            _compare_reports(Path(folder), rows, repeats, shape)


if __name__ == "__main__":
    main()
