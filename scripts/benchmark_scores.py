"""Time `report` against pandas plus scikit-learn, each as a whole process. Needs Linux or macOS."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click
import numpy as np

_MOST_TIMES_SLOWER, _MOST_MEGABYTES = 1.5, 1000
_REFERENCE = """
import json, sys, pandas
from sklearn.metrics import average_precision_score as ap, roc_auc_score as auc
rows = pandas.read_csv(sys.argv[1])
print(json.dumps({"auc": auc(rows.label, rows.score), "ap": ap(rows.label, rows.score)}))
"""


def _measure(*arguments: str) -> tuple[float, float, list[float]]:
    """Seconds, peak megabytes, and the AUC and AP that the process printed."""
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE) as process:
        assert process.stdout
        record = json.load(process.stdout)
        usage = os.wait4(process.pid, 0)[2]
    megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return time.perf_counter() - start, megabytes, [record["auc"], record["ap"]]


@click.command(help=__doc__)
@click.option("--rows", default=1_000_000, type=click.IntRange(min=1000), show_default=True)
@click.option("--repeats", default=3, type=click.IntRange(min=1), show_default=True)
def main(rows: int, repeats: int) -> None:
    random = np.random.default_rng(0)
    labels = random.random(rows) < 0.1
    scores = 1 / (1 + np.exp(-random.normal(1.5 * labels - 1)))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "scores.csv")
        with path.open("w") as file:
            file.write("label,score\n")
            file.writelines(f"{int(label)},{score}\n" for label, score in zip(labels, scores, strict=True))
        report = (str(Path(__file__).with_name("render.py")), "report", str(path), "--json")
        runs = [(_measure(*report), _measure("-c", _REFERENCE, str(path))) for _ in range(repeats)]
    ours, reference = (min(measurements) for measurements in zip(*runs, strict=True))
    for name, (seconds, megabytes, _) in (("report", ours), ("pandas + scikit-learn", reference)):
        click.echo(f"{name:22} {seconds:5.2f} s {megabytes:5.0f} MB")
    click.echo(f"{rows:,} rows, best of {repeats}: {ours[0] / reference[0]:.2f} times the reference's time")
    if not np.allclose(ours[2], reference[2], rtol=1e-9, atol=0):
        raise click.ClickException(f"AUC and AP differ: {ours[2]} against {reference[2]}.")
    if ours[0] > _MOST_TIMES_SLOWER * reference[0] or ours[1] > _MOST_MEGABYTES:
        raise click.ClickException(f"Over the budget of {_MOST_TIMES_SLOWER} times or {_MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
